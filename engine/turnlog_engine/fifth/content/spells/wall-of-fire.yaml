level: 4
school: evocation
classes: [druid, sorcerer, wizard]
components: VSM
range: 120
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
