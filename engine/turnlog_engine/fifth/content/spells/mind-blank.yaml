level: 8
school: abjuration
classes: [bard, wizard]
components: VS
range: touch
duration: 24 hours
do: [{gm: not-automated}]
