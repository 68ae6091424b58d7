level: 4
school: conjuration
classes: [bard, sorcerer, warlock, wizard]
components: V
range: 500
point: true
only: {within: 5, is: friend}
do: [{travel: point, no_larger: true, blocked: [{damage: 4d6 force}]}]
