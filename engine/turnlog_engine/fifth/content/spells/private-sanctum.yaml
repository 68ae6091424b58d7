level: 4
school: abjuration
classes: [wizard]
components: VSM
time: 10 minutes
range: 120
duration: 24 hours
do: [{gm: changes-the-map}]
