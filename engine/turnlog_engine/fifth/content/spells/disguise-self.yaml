level: 1
school: illusion
classes: [bard, sorcerer, wizard]
components: VS
duration: 1 hour
do: [{gm: not-automated}]
