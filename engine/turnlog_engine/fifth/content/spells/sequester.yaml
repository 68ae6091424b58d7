level: 7
school: transmutation
classes: [wizard]
components: VSM
range: touch
do: [{gm: not-automated}]
