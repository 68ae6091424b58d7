level: 5
school: abjuration
classes: [bard, cleric, druid, wizard]
components: VSM
time: 1 hour
range: 60
duration: 24 hours
do: [{gm: not-automated}]
