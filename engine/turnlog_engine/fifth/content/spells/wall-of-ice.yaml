level: 6
school: evocation
classes: [wizard]
components: VSM
range: 120
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
