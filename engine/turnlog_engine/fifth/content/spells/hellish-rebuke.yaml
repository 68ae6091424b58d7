level: 1
school: evocation
classes: [warlock]
components: VS
time: reaction
range: 60
do: [{gm: not-automated}]
