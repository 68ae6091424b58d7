level: 0
school: abjuration
classes: [cleric, druid]
components: VSM
range: touch
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
