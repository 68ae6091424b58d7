level: 3
school: necromancy
classes: [bard, cleric, wizard]
components: VS
range: touch
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
