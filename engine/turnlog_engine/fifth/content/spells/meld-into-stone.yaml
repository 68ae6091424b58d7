level: 3
school: transmutation
classes: [cleric, druid]
components: VS
ritual: true
range: touch
duration: 8 hours
do: [{gm: not-automated}]
