level: 5
school: conjuration
classes: [druid, ranger]
components: VS
duration: 1 minute
concentration: true
do: [{gm: way-out}]
