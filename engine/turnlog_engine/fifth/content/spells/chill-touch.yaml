level: 0
school: necromancy
classes: [sorcerer, warlock, wizard]
components: VS
range: 120
duration: 1 round
do: [{gm: not-automated}]
