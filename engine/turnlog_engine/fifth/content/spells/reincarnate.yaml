level: 5
school: transmutation
classes: [druid]
components: VSM
time: 1 hour
range: touch
do: [{gm: not-automated}]
