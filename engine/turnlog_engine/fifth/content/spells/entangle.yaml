level: 1
school: conjuration
classes: [druid]
components: VS
range: 90
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
