level: 3
school: abjuration
classes: [cleric, druid, ranger, sorcerer, wizard]
components: VS
range: touch
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
