level: 2
school: abjuration
classes: [bard, cleric, druid, paladin, ranger]
components: VS
range: touch
do: [{gm: not-automated}]
