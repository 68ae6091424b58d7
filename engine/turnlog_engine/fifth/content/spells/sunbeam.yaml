level: 6
school: evocation
classes: [druid, sorcerer, wizard]
components: VSM
area: {line: 60}
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
