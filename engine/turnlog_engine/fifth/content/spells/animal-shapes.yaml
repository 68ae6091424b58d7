level: 8
school: transmutation
classes: [druid]
components: VS
range: 30
duration: 24 hours
concentration: true
do: [{gm: not-automated}]
