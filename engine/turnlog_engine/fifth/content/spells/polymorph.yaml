level: 4
school: transmutation
classes: [bard, druid, sorcerer, wizard]
components: VSM
range: 60
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
