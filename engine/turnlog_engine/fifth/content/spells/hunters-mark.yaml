level: 1
school: divination
classes: [ranger]
components: V
time: bonus
range: 90
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
