level: 8
school: enchantment
classes: [bard, sorcerer, warlock, wizard]
components: V
range: 60
do: [{gm: not-automated}]
