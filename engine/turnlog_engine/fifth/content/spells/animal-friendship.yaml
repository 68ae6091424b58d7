level: 1
school: enchantment
classes: [bard, druid, ranger]
components: VSM
range: 30
duration: 24 hours
do: [{gm: not-automated}]
