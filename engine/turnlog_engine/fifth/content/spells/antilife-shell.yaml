level: 5
school: abjuration
classes: [druid]
components: VS
area: {sphere: 10}
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
