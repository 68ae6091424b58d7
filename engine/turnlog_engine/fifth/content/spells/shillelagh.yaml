level: 0
school: transmutation
classes: [druid]
components: VSM
time: bonus
range: touch
duration: 1 minute
do: [{gm: not-automated}]
