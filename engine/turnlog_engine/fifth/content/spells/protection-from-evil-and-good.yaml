level: 1
school: abjuration
classes: [cleric, paladin, warlock, wizard]
components: VSM
range: touch
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
