level: 2
school: enchantment
classes: [bard, warlock]
components: VS
range: 60
duration: 1 minute
do: [{gm: not-automated}]
