level: 7
school: evocation
classes: [sorcerer, wizard]
components: VS
area: {cone: 60}
do: [{gm: not-automated}]
