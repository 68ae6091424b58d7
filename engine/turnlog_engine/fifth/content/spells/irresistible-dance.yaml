level: 6
school: enchantment
classes: [bard, wizard]
components: V
range: 30
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
