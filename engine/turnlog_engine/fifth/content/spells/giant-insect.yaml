level: 4
school: transmutation
classes: [druid]
components: VS
range: 30
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
