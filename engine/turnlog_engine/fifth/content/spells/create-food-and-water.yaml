level: 3
school: conjuration
classes: [cleric, paladin]
components: VS
range: 30
do: [{gm: no-part-in-a-fight}]
