level: 2
school: illusion
classes: [bard, cleric, ranger]
components: VS
ritual: true
range: 120
duration: 10 minutes
concentration: true
do: [{gm: not-automated}]
