level: 6
school: necromancy
classes: [sorcerer, warlock, wizard]
components: VSM
range: 150
do: [{gm: not-automated}]
