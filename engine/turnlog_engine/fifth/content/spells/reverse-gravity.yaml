level: 7
school: transmutation
classes: [druid, sorcerer, wizard]
components: VSM
range: 100
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
