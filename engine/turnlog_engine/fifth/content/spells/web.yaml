level: 2
school: conjuration
classes: [sorcerer, wizard]
components: VSM
range: 60
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
