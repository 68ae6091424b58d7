level: 2
school: evocation
classes: [cleric, wizard]
components: VSM
range: touch
do: [{gm: not-automated}]
