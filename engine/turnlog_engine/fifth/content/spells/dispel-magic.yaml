level: 3
school: abjuration
classes: [bard, cleric, druid, paladin, sorcerer, warlock, wizard]
components: VS
range: 120
do: [{gm: not-automated}]
