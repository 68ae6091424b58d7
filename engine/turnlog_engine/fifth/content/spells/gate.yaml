level: 9
school: conjuration
classes: [cleric, sorcerer, wizard]
components: VSM
range: 60
duration: 1 minute
concentration: true
do: [{gm: way-out}]
