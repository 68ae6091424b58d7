level: 5
school: conjuration
classes: [bard, sorcerer, wizard]
components: VM
time: 1 minute
range: 10
duration: 1 round
do: [{gm: way-out}]
