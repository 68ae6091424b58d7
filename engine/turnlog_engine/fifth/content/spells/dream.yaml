level: 5
school: illusion
classes: [bard, warlock, wizard]
components: VSM
time: 1 minute
range: 100000000
duration: 8 hours
do: [{gm: open-ended}]
