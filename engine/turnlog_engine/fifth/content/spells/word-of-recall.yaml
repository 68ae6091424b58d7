level: 6
school: conjuration
classes: [cleric]
components: V
range: 5
do: [{gm: not-automated}]
