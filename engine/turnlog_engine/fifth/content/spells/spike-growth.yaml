level: 2
school: transmutation
classes: [druid, ranger]
components: VSM
range: 150
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
