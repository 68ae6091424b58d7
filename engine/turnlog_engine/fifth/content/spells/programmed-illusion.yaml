level: 6
school: illusion
classes: [bard, wizard]
components: VSM
range: 120
until_dispelled: true
do: [{gm: illusion}]
