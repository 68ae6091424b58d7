level: 9
school: necromancy
classes: [cleric, druid]
components: VSM
time: 1 hour
range: touch
do: [{gm: not-automated}]
