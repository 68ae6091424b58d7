level: 3
school: evocation
classes: [sorcerer, wizard]
components: VSM
area: {line: 100}
do: [{gm: not-automated}]
