level: 1
school: transmutation
classes: [bard, sorcerer, wizard]
components: VM
time: reaction
range: 60
duration: 1 minute
do: [{gm: not-automated}]
