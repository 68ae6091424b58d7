level: 4
school: evocation
classes: [wizard]
components: VSM
duration: 10 minutes
do: [{gm: not-automated}]
