level: 1
school: transmutation
classes: [cleric, druid]
components: VSM
range: 30
do: [{gm: not-automated}]
