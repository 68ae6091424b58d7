level: 9
school: evocation
classes: [sorcerer, wizard]
components: VS
range: 5280
do: [{gm: not-automated}]
