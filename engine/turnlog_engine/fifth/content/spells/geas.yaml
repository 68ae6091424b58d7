level: 5
school: enchantment
classes: [bard, cleric, druid, paladin, wizard]
components: V
time: 1 minute
range: 60
duration: 30 days
do: [{gm: not-automated}]
