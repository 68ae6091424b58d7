level: 6
school: conjuration
classes: [druid]
components: VS
range: 10
duration: 1 round
do: [{gm: way-out}]
