level: 1
school: conjuration
classes: [bard, warlock, wizard]
components: VSM
ritual: true
range: 60
duration: 1 hour
do: [{gm: not-automated}]
