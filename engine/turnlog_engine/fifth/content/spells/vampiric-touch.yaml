level: 3
school: necromancy
classes: [warlock, wizard]
components: VS
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
