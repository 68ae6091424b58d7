level: 8
school: evocation
classes: [druid, sorcerer, wizard]
components: VSM
range: 150
do: [{gm: not-automated}]
