level: 9
school: conjuration
classes: [druid]
components: VS
range: sight
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
