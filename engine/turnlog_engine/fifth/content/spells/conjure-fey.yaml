level: 6
school: conjuration
classes: [druid, warlock]
components: VS
time: 1 minute
range: 90
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
