level: 2
school: divination
classes: [bard, sorcerer, wizard]
components: VSM
duration: 1 minute
concentration: true
do: [{gm: no-part-in-a-fight}]
