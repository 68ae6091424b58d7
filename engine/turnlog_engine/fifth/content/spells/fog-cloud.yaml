level: 1
school: conjuration
classes: [druid, ranger, sorcerer, wizard]
components: VS
range: 120
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
