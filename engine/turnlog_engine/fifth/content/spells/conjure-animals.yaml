level: 3
school: conjuration
classes: [druid, ranger]
components: VS
range: 60
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
