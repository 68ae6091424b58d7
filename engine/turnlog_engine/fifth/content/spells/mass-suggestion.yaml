level: 6
school: enchantment
classes: [bard, sorcerer, warlock, wizard]
components: VM
range: 60
duration: 24 hours
do: [{gm: not-automated}]
