level: 0
school: evocation
classes: [bard, sorcerer, wizard]
components: VSM
range: 120
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
