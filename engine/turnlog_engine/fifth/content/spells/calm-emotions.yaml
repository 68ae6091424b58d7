level: 2
school: enchantment
classes: [bard, cleric]
components: VS
range: 60
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
