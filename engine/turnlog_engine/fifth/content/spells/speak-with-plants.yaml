level: 3
school: transmutation
classes: [bard, druid, ranger]
components: VS
duration: 10 minutes
do: [{gm: changes-the-map}]
