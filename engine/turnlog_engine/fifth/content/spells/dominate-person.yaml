level: 5
school: enchantment
classes: [bard, sorcerer, wizard]
components: VS
range: 60
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
