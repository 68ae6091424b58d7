level: 7
school: evocation
classes: [bard, wizard]
components: VSM
range: 60
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
