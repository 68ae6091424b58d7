level: 2
school: conjuration
classes: [druid, wizard]
components: VSM
range: 60
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
