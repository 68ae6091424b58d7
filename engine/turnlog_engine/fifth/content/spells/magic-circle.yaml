level: 3
school: abjuration
classes: [cleric, paladin, warlock, wizard]
components: VSM
time: 1 minute
range: 10
duration: 1 hour
do: [{gm: not-automated}]
