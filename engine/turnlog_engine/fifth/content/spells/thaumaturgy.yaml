level: 0
school: transmutation
classes: [cleric]
components: V
range: 30
duration: 1 minute
do: [{gm: no-part-in-a-fight}]
