level: 2
school: conjuration
classes: [paladin]
components: VS
time: 10 minutes
range: 30
do: [{gm: not-automated}]
