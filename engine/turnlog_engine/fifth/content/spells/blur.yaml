level: 2
school: illusion
classes: [sorcerer, wizard]
components: V
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
