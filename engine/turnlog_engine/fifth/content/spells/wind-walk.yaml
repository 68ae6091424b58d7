level: 6
school: transmutation
classes: [druid]
components: VSM
time: 1 minute
range: 30
duration: 8 hours
do: [{gm: not-automated}]
