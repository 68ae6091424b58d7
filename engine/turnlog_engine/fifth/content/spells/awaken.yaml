level: 5
school: transmutation
classes: [bard, druid]
components: VSM
time: 8 hours
range: touch
do: [{gm: open-ended}]
