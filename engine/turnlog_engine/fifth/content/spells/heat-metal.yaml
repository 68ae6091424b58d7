level: 2
school: transmutation
classes: [bard, druid]
components: VSM
range: 60
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
