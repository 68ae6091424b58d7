level: 1
school: enchantment
classes: [bard, sorcerer, wizard]
components: VSM
range: 90
duration: 1 minute
do: [{gm: not-automated}]
