level: 2
school: transmutation
classes: [wizard]
components: VSM
range: touch
duration: 1 hour
do: [{gm: way-out}]
