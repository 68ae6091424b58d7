level: 8
school: enchantment
classes: [druid, wizard]
components: VSM
time: 1 hour
range: 60
duration: 10 days
do: [{gm: not-automated}]
