title: One who is dragged neither makes an opportunity attack nor provokes one
combatants:
  a: {classes: {fighter: 1}, hp: 40, at: [0, 0]}
  o: {monster: orc, at: [1, 0]}
  b: {classes: {fighter: 1}, hp: 40, at: [2, 0]}
order: [a, o, b]
steps:
  - {by: a, grapple: o, dice: {a: {d20: 20}, o: {d20: 1}}}
  - {by: a, move: [-2, 0], responses: [{by: o, attack: a, with: greataxe, refused: not-offered}, {by: b, attack: o, with: unarmed, refused: not-offered}], expect: {a: {movement: 10}, o: {at: [-1, 0], conditions: [grappled]}}}
