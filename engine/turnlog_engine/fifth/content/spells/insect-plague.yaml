level: 5
school: conjuration
classes: [cleric, druid, sorcerer]
components: VSM
range: 300
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
