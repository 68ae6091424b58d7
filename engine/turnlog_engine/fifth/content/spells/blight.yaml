level: 4
school: necromancy
classes: [druid, sorcerer, warlock, wizard]
components: VS
range: 30
do: [{gm: not-automated}]
