level: 2
school: transmutation
classes: [sorcerer, wizard]
components: VSM
range: 60
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
