level: 2
school: evocation
classes: [wizard]
components: VSM
range: 90
do: [{gm: not-automated}]
