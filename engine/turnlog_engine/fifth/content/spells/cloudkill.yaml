level: 5
school: conjuration
classes: [sorcerer, wizard]
components: VS
range: 120
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
