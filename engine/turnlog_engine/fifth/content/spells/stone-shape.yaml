level: 4
school: transmutation
classes: [cleric, druid, wizard]
components: VSM
range: touch
do: [{gm: changes-the-map}]
