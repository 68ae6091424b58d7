level: 6
school: illusion
classes: [bard, wizard]
components: VSM
range: 120
do: [{gm: not-automated}]
