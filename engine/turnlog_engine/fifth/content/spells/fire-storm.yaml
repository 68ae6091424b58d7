level: 7
school: evocation
classes: [cleric, druid, sorcerer]
components: VS
range: 150
do: [{gm: not-automated}]
