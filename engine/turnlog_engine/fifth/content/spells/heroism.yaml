level: 1
school: enchantment
classes: [bard, paladin]
components: VS
range: touch
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
