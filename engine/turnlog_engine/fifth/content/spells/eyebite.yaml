level: 6
school: necromancy
classes: [bard, sorcerer, warlock, wizard]
components: VS
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
