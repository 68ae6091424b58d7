level: 7
school: abjuration
classes: [bard, cleric, wizard]
components: VSM
time: 1 minute
range: touch
do: [{gm: not-automated}]
