level: 4
school: enchantment
classes: [druid, sorcerer]
components: VS
range: 60
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
