level: 4
school: illusion
classes: [wizard]
components: VS
range: 120
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
