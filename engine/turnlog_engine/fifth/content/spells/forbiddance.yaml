level: 6
school: abjuration
classes: [cleric]
components: VSM
ritual: true
time: 10 minutes
range: touch
duration: 1 day
do: [{gm: not-automated}]
