level: 2
school: evocation
classes: [druid]
components: VSM
range: 120
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
