level: 7
school: conjuration
classes: [cleric, druid, sorcerer, warlock, wizard]
components: VSM
range: touch
do: [{gm: not-automated}]
