level: 9
school: transmutation
classes: [bard, warlock, wizard]
components: VSM
range: 30
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
