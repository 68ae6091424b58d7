level: 2
school: abjuration
classes: [cleric, paladin]
components: VSM
range: 30
duration: 8 hours
do: [{gm: not-automated}]
