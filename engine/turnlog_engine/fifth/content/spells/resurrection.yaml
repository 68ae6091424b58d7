level: 7
school: necromancy
classes: [bard, cleric]
components: VSM
time: 1 hour
range: touch
do: [{gm: not-automated}]
