level: 8
school: conjuration
classes: [wizard]
components: VS
range: 60
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
