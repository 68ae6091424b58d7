level: 6
school: necromancy
classes: [cleric, warlock, wizard]
components: VSM
time: 1 minute
range: 10
do: [{gm: not-automated}]
