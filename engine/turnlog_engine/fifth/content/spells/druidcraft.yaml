level: 0
school: transmutation
classes: [druid]
components: VS
range: 30
do: [{gm: no-part-in-a-fight}]
