level: 7
school: illusion
classes: [wizard]
components: VSM
time: 12 hours
range: touch
do: [{gm: not-automated}]
