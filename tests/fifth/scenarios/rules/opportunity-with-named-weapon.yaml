title: An opportunity attack may name a weapon of shorter reach than its holder's longest
combatants:
  a: {classes: {wizard: 1}, hp: 200, at: [3, 0], spells: [shield]}
  d: {monster: young-red-dragon, at: [1, 0]}
  o: {monster: orc, at: [2, -1]}
order: [a, d, o]
steps:
  - {by: a, move: [4, 0], responses: [{by: o, attack: a, with: greataxe}, {by: d, attack: a, with: claw}], dice: {o: {d20: 1}, d: {d20: 1}}}
