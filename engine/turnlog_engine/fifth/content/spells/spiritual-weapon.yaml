level: 2
school: evocation
classes: [cleric]
components: VS
time: bonus
range: 60
duration: 1 minute
do: [{gm: not-automated}]
