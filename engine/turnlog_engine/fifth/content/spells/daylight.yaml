level: 3
school: evocation
classes: [cleric, druid, paladin, ranger, sorcerer]
components: VS
range: 60
duration: 1 hour
do: [{gm: not-automated}]
