level: 6
school: conjuration
classes: [cleric]
components: VS
time: 10 minutes
range: 60
do: [{gm: open-ended}]
