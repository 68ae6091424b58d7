level: 6
school: necromancy
classes: [wizard]
components: VSM
time: 1 minute
do: [{gm: not-automated}]
