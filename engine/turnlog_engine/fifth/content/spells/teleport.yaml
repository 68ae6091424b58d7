level: 7
school: conjuration
classes: [bard, sorcerer, wizard]
components: V
range: 10
do: [{gm: not-automated}]
