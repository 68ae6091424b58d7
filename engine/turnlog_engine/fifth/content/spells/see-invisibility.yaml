level: 2
school: divination
classes: [bard, sorcerer, wizard]
components: VSM
duration: 1 hour
do: [{gm: not-automated}]
