level: 5
school: illusion
classes: [sorcerer, wizard]
components: VSM
time: 1 minute
range: 30
do: [{gm: no-part-in-a-fight}]
