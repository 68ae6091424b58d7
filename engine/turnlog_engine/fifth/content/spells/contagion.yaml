level: 5
school: necromancy
classes: [cleric, druid]
components: VS
range: touch
duration: 7 days
do: [{gm: not-automated}]
