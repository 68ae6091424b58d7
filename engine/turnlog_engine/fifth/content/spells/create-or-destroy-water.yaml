level: 1
school: transmutation
classes: [cleric, druid]
components: VSM
range: 30
choices: [create-water, destroy-water, destroy-fog]
areas: {destroy-fog: {cube: 30, grows: 5}}
do: [{choice: destroy-fog, dispel: 9, spells: fog-cloud}]
