level: 5
school: transmutation
classes: [sorcerer, wizard]
components: VS
range: 60
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
