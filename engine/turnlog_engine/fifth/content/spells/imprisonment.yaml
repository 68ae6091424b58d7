level: 9
school: abjuration
classes: [warlock, wizard]
components: VSM
time: 1 minute
range: 30
do: [{gm: not-automated}]
