level: 1
school: evocation
classes: [bard, druid, sorcerer, wizard]
components: VS
area: {cube: 15}
do: [{gm: not-automated}]
