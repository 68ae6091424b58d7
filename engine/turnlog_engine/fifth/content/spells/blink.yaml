level: 3
school: transmutation
classes: [sorcerer, wizard]
components: VS
duration: 1 minute
do: [{gm: not-automated}]
