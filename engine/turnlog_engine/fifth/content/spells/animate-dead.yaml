level: 3
school: necromancy
classes: [cleric, wizard]
components: VSM
time: 1 minute
range: 10
do: [{gm: not-automated}]
