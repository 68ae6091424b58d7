level: 5
school: transmutation
classes: [wizard]
components: VSM
range: 30
duration: 1 hour
do: [{gm: changes-the-map}]
