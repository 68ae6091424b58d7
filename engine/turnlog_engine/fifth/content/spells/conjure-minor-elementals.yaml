level: 4
school: conjuration
classes: [druid, wizard]
components: VS
time: 1 minute
range: 90
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
