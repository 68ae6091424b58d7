level: 0
school: conjuration
classes: [druid]
components: VS
duration: 10 minutes
do: [{gm: not-automated}]
