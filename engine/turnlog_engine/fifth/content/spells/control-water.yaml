level: 4
school: transmutation
classes: [cleric, druid, wizard]
components: VSM
range: 300
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
