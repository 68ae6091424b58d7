level: 2
school: evocation
classes: [paladin]
components: V
time: bonus
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
