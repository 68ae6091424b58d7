level: 6
school: conjuration
classes: [wizard]
components: VSM
ritual: true
time: 1 minute
range: touch
do: [{gm: not-automated}]
