level: 5
school: enchantment
classes: [bard, sorcerer, warlock, wizard]
components: VSM
range: 90
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
