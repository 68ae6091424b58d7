level: 6
school: conjuration
classes: [druid]
components: VSM
range: 120
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
