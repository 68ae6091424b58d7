level: 3
school: transmutation
classes: [bard, druid, ranger]
components: VS
area: {sphere: 30}
duration: 10 minutes
do: [{gm: not-automated}]
