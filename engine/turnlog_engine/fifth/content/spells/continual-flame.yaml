level: 2
school: evocation
classes: [cleric, wizard]
components: VSM
range: touch
do: [{shine: [20, 20], stacks: true}]
