level: 2
school: illusion
classes: [wizard]
components: VSM
range: touch
duration: 24 hours
do: [{gm: no-part-in-a-fight}]
