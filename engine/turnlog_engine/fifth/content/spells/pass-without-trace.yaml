level: 2
school: abjuration
classes: [druid, ranger]
components: VSM
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
