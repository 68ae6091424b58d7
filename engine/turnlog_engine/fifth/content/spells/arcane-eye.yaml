level: 4
school: divination
classes: [wizard]
components: VSM
range: 30
duration: 1 hour
concentration: true
do: [{gm: no-part-in-a-fight}]
