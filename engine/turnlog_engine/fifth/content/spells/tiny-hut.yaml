level: 3
school: evocation
classes: [bard, wizard]
components: VSM
ritual: true
time: 1 minute
area: {sphere: 10}
duration: 8 hours
do: [{gm: not-automated}]
