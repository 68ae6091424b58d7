level: 5
school: necromancy
classes: [bard, cleric, paladin]
components: VSM
time: 1 hour
range: touch
do: [{gm: not-automated}]
