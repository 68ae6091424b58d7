level: 4
school: conjuration
classes: [wizard]
components: VSM
range: 30
duration: 8 hours
do: [{gm: not-automated}]
