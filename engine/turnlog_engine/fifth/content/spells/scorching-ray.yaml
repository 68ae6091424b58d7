level: 2
school: evocation
classes: [sorcerer, wizard]
components: VS
range: 120
do: [{gm: not-automated}]
