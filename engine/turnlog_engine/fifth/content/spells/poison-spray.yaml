level: 0
school: conjuration
classes: [druid, sorcerer, warlock, wizard]
components: VS
range: 10
do: [{gm: not-automated}]
