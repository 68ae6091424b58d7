level: 1
school: conjuration
classes: [wizard]
components: VSM
ritual: true
range: 30
duration: 1 hour
do: [{gm: no-part-in-a-fight}]
