level: 2
school: necromancy
classes: [bard, cleric, sorcerer, wizard]
components: V
range: 30
duration: 1 minute
do: [{gm: not-automated}]
