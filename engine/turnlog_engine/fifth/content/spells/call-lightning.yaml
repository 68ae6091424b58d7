level: 3
school: conjuration
classes: [druid]
components: VS
range: 120
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
