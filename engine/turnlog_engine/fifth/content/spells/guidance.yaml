level: 0
school: divination
classes: [cleric, druid]
components: VS
range: touch
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
