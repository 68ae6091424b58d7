level: 0
school: conjuration
classes: [sorcerer, wizard]
components: VS
range: 60
do: [{gm: not-automated}]
