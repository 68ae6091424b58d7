level: 4
school: conjuration
classes: [cleric]
components: V
range: 30
duration: 8 hours
do: [{gm: not-automated}]
