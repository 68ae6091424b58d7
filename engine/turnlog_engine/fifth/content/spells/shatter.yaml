level: 2
school: evocation
classes: [bard, sorcerer, warlock, wizard]
components: VSM
range: 60
do: [{gm: not-automated}]
