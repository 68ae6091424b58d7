level: 8
school: conjuration
classes: [sorcerer, wizard]
components: VS
range: 150
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
