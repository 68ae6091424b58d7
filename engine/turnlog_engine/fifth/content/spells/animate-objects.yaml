level: 5
school: transmutation
classes: [bard, sorcerer, wizard]
components: VS
range: 120
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
