level: 4
school: enchantment
classes: [bard, druid, sorcerer, wizard]
components: VSM
range: 90
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
