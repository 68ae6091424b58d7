level: 3
school: abjuration
classes: [bard, cleric, wizard]
components: VSM
time: 1 hour
range: touch
do: [{gm: not-automated}]
