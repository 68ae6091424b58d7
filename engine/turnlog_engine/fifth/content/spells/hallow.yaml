level: 5
school: evocation
classes: [cleric]
components: VSM
time: 24 hours
range: touch
do: [{gm: not-automated}]
