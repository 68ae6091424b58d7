level: 0
school: evocation
classes: [sorcerer, wizard]
components: VS
range: 60
do: [{gm: not-automated}]
