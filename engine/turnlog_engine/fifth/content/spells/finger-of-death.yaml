level: 7
school: necromancy
classes: [sorcerer, warlock, wizard]
components: VS
range: 60
do: [{gm: not-automated}]
