level: 1
school: divination
classes: [bard, sorcerer, warlock, wizard]
components: VSM
ritual: true
duration: 1 hour
do: [{gm: not-automated}]
