level: 8
school: transmutation
classes: [bard, warlock]
components: V
duration: 1 hour
do: [{gm: not-automated}]
