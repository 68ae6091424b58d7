level: 2
school: transmutation
classes: [bard, cleric, druid, sorcerer]
components: VSM
range: touch
duration: 1 hour
concentration: true
do: [{gm: not-automated}]
