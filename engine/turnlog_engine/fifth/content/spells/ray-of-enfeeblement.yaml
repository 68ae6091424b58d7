level: 2
school: necromancy
classes: [warlock, wizard]
components: VS
range: 60
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
