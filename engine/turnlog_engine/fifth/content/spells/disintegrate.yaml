level: 6
school: transmutation
classes: [sorcerer, wizard]
components: VSM
range: 60
do: [{gm: not-automated}]
