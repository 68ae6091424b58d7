level: 4
school: evocation
classes: [wizard]
components: VSM
range: 30
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
