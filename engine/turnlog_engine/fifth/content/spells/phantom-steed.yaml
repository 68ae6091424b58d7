level: 3
school: illusion
classes: [wizard]
components: VS
ritual: true
time: 1 minute
range: 30
duration: 1 hour
do: [{gm: not-automated}]
