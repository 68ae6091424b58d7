level: 5
school: abjuration
classes: [bard, cleric, druid]
components: VSM
range: touch
do: [{gm: not-automated}]
