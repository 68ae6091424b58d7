level: 0
school: divination
classes: [bard, sorcerer, warlock, wizard]
components: S
range: 30
duration: 1 round
concentration: true
do: [{gm: not-automated}]
