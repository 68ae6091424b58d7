level: 6
school: conjuration
classes: [cleric, druid]
components: VSM
time: 10 minutes
range: 30
do: [{gm: not-automated}]
