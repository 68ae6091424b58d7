level: 5
school: evocation
classes: [bard, cleric, druid]
components: VS
range: 60
do: [{gm: not-automated}]
