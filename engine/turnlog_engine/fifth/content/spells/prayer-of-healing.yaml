level: 2
school: evocation
classes: [cleric]
components: V
time: 10 minutes
range: 30
do: [{gm: not-automated}]
