level: 1
school: necromancy
classes: [sorcerer, wizard]
components: VSM
duration: 1 hour
do: [{gm: not-automated}]
