level: 3
school: transmutation
classes: [sorcerer, wizard]
components: VSM
range: 30
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
