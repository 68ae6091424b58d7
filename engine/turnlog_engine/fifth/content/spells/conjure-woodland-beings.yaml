level: 4
school: conjuration
classes: [druid, ranger]
components: VSM
range: 60
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
