level: 7
school: evocation
classes: [cleric]
components: V
time: bonus
range: 30
do: [{gm: not-automated}]
