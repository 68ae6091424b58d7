level: 6
school: evocation
classes: [cleric]
components: VS
range: 90
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
