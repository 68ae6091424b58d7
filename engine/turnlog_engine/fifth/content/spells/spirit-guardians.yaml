level: 3
school: conjuration
classes: [cleric]
components: VSM
area: {sphere: 15}
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
