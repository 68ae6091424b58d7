level: 1
school: conjuration
classes: [wizard]
components: VSM
range: 60
duration: 1 minute
do: [{gm: not-automated}]
