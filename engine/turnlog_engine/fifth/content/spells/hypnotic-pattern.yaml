level: 3
school: illusion
classes: [bard, sorcerer, warlock, wizard]
components: SM
range: 120
duration: 1 minute
concentration: true
do: [{gm: not-automated}]
