level: 8
school: enchantment
classes: [bard, druid, warlock, wizard]
components: VSM
range: 150
do: [{gm: not-automated}]
