level: 1
school: enchantment
classes: [bard, druid, sorcerer, warlock, wizard]
components: VS
range: 30
duration: 1 hour
do: [{gm: not-automated}]
