level: 3
school: evocation
classes: [cleric]
components: V
time: bonus
range: 60
do: [{gm: not-automated}]
