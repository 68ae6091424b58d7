level: 3
school: necromancy
classes: [cleric, paladin]
components: VSM
range: touch
do: [{gm: not-automated}]
