level: 3
school: evocation
classes: [druid, ranger]
components: VSM
range: 120
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
