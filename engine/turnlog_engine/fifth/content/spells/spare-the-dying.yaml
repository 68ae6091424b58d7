level: 0
school: necromancy
classes: [cleric]
components: VS
range: touch
do: [{gm: not-automated}]
