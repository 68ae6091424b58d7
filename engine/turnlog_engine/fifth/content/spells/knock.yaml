level: 2
school: transmutation
classes: [bard, sorcerer, wizard]
components: V
range: 60
do: [{gm: no-part-in-a-fight}]
