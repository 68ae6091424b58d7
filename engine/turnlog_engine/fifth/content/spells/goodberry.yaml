level: 1
school: transmutation
classes: [druid, ranger]
components: VSM
range: touch
do: [{gm: not-automated}]
