level: 8
school: evocation
classes: [cleric, druid, sorcerer]
components: VSM
range: 500
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
