level: 5
school: abjuration
classes: [cleric, paladin]
components: VSM
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
