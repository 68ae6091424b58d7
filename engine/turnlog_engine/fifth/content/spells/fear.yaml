level: 3
school: illusion
classes: [bard, sorcerer, warlock, wizard]
components: VSM
area: {cone: 30}
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
