level: 3
school: conjuration
classes: [bard, sorcerer, wizard]
components: VSM
range: 90
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
