level: 7
school: conjuration
classes: [bard, wizard]
components: VSM
time: 1 minute
range: 300
duration: 24 hours
do: [{gm: way-out}]
