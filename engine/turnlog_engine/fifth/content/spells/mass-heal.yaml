level: 9
school: evocation
classes: [cleric]
components: VS
range: 60
do: [{gm: not-automated}]
