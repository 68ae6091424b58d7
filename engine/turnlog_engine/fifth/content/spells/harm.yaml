level: 6
school: necromancy
classes: [cleric]
components: VS
range: 60
do: [{gm: not-automated}]
