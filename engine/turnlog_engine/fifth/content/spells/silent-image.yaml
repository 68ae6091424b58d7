level: 1
school: illusion
classes: [bard, sorcerer, wizard]
components: VSM
range: 60
duration: 10 minutes
concentration: true
do: [{gm: illusion}]
