level: 1
school: enchantment
classes: [cleric, paladin]
components: V
range: 60
duration: 1 round
do: [{gm: not-automated}]
