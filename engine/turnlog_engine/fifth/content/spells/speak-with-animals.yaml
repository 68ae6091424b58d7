level: 1
school: divination
classes: [bard, druid, ranger]
components: VS
ritual: true
duration: 10 minutes
do: [{gm: not-automated}]
