level: 5
school: evocation
classes: [cleric]
components: VSM
range: 60
do: [{gm: not-automated}]
