level: 4
school: enchantment
classes: [bard]
components: VS
range: 30
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
