level: 6
school: evocation
classes: [wizard]
components: VSM
range: 300
do: [{gm: not-automated}]
