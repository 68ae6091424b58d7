level: 3
school: transmutation
classes: [bard, druid, ranger]
components: VS
range: 150
do: [{gm: not-automated}]
