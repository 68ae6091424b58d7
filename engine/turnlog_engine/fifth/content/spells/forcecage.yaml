level: 7
school: evocation
classes: [bard, warlock, wizard]
components: VSM
range: 100
duration: 1 hour
do: [{gm: not-automated}]
