level: 1
school: evocation
classes: [bard, druid]
components: V
range: 60
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
