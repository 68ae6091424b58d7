level: 6
school: transmutation
classes: [warlock, wizard]
components: VSM
range: 60
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
