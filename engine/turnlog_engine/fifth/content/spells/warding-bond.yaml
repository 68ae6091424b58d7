level: 2
school: abjuration
classes: [cleric]
components: VSM
range: touch
duration: 1 hour
do: [{gm: not-automated}]
