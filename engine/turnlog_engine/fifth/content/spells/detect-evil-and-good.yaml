level: 1
school: divination
classes: [cleric, paladin]
components: VS
duration: 10 minutes
concentration: true
do: [{gm: no-part-in-a-fight}]
