level: 8
school: abjuration
classes: [cleric]
components: VSM
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
