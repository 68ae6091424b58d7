level: 1
school: evocation
classes: [paladin]
components: VS
time: bonus
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
