level: 4
school: abjuration
classes: [cleric, paladin, sorcerer, warlock, wizard]
components: VSM
range: 60
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
