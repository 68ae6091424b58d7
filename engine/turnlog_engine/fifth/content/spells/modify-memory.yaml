level: 5
school: enchantment
classes: [bard, wizard]
components: VS
range: 30
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
