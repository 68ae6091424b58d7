level: 4
school: abjuration
classes: [cleric, paladin]
components: VS
range: touch
duration: 8 hours
do: [{gm: not-automated}]
