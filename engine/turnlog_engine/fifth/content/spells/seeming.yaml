level: 5
school: illusion
classes: [bard, sorcerer, wizard]
components: VS
range: 30
duration: 8 hours
do: [{gm: no-part-in-a-fight}]
