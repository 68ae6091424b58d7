level: 9
school: transmutation
classes: [sorcerer, wizard]
components: V
do: [{gm: not-automated}]
