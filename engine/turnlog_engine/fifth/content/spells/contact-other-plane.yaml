level: 5
school: divination
classes: [warlock, wizard]
components: V
ritual: true
time: 1 minute
duration: 1 minute
do: [{gm: not-automated}]
