level: 2
school: evocation
classes: [sorcerer, warlock, wizard]
components: VM
range: 60
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
