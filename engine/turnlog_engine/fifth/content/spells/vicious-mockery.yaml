level: 0
school: enchantment
classes: [bard]
components: V
range: 60
do: [{gm: not-automated}]
