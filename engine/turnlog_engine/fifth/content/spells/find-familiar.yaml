level: 1
school: conjuration
classes: [wizard]
components: VSM
ritual: true
time: 1 hour
range: 10
do: [{gm: not-automated}]
