level: 9
school: abjuration
classes: [wizard]
components: VS
range: 60
duration: 10 minutes
do: [{gm: not-automated}]
