level: 8
school: enchantment
classes: [bard, sorcerer, warlock, wizard]
components: VS
range: 60
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
