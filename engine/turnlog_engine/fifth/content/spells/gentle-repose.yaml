level: 2
school: necromancy
classes: [cleric, wizard]
components: VSM
ritual: true
range: touch
duration: 10 days
do: [{gm: no-part-in-a-fight}]
