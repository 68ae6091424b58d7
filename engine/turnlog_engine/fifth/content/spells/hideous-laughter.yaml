level: 1
school: enchantment
classes: [bard, wizard]
components: VSM
range: 30
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
