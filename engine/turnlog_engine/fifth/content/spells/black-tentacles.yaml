level: 4
school: conjuration
classes: [wizard]
components: VSM
range: 90
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
