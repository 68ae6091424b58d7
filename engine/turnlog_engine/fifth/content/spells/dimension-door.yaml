level: 4
school: conjuration
classes: [bard, sorcerer, warlock, wizard]
components: V
range: 500
do: [{gm: not-automated}]
