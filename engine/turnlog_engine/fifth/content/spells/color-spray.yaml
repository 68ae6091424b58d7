level: 1
school: illusion
classes: [sorcerer, wizard]
components: VSM
area: {cone: 15}
duration: 1 round
do: [{gm: not-automated}]
