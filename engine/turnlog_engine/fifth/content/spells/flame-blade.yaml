level: 2
school: evocation
classes: [druid]
components: VSM
time: bonus
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
