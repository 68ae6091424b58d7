level: 3
school: illusion
classes: [bard, sorcerer, warlock, wizard]
components: VSM
range: 120
duration: 10 minutes
concentration: true
do: [{gm: illusion}]
