level: 9
school: transmutation
classes: [druid, wizard]
components: VSM
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
