level: 7
school: evocation
classes: [sorcerer, wizard]
components: VSM
range: 150
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
