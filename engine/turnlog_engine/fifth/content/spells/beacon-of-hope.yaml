level: 3
school: abjuration
classes: [cleric]
components: VS
range: 30
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
