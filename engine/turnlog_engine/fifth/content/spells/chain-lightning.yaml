level: 6
school: evocation
classes: [sorcerer, wizard]
components: VSM
range: 150
do: [{gm: not-automated}]
