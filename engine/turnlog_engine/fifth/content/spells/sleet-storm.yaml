level: 3
school: conjuration
classes: [druid, sorcerer, wizard]
components: VSM
range: 150
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
