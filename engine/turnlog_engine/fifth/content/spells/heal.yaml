level: 6
school: evocation
classes: [cleric, druid]
components: VS
range: 60
do: [{gm: not-automated}]
