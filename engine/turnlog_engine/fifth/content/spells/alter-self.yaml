level: 2
school: transmutation
classes: [sorcerer, wizard]
components: VS
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
