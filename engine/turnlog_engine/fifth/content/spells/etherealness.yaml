level: 7
school: transmutation
classes: [bard, cleric, sorcerer, warlock, wizard]
components: VS
duration: 8 hours
do: [{gm: not-automated}]
