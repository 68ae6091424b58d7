level: 5
school: evocation
classes: [wizard]
components: VSM
range: 120
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
