level: 8
school: abjuration
classes: [cleric, wizard]
components: VSM
area: {sphere: 10}
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
