level: 2
school: abjuration
classes: [wizard]
components: VSM
range: touch
do: [{gm: not-automated}]
