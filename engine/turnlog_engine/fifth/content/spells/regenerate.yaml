level: 7
school: transmutation
classes: [bard, cleric, druid]
components: VSM
time: 1 minute
range: touch
duration: 1 hour
do: [{gm: not-automated}]
