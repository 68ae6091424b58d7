level: 0
school: evocation
classes: [bard, cleric, sorcerer, wizard]
components: VM
range: touch
duration: 1 hour
do: [{gm: no-part-in-a-fight}]
