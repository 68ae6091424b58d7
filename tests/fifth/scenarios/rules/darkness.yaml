title: In the dark the blind fight evenly, provoke nothing, and fail checks by sight
map: {light: dark}
combatants:
  a: {classes: {fighter: 5}, hp: 20, weapons: [longbow, dagger], at: [0, 0]}
  e: {classes: {fighter: 1}, race: elf, hp: 20, weapons: [longbow], at: [0, 1]}
  b: {hp: 50, at: [1, 0]}
  far: {hp: 50, at: [13, 1]}
  near: {hp: 50, at: [12, 2]}
  bat: {monster: bat, at: [3, 3]}
  orc: {monster: orc, at: [0, 6]}
order: [a, e, b, far, near, bat, orc]
expect: {a: {knows: {b: located}}, e: {knows: {far: located, near: seen}}, bat: {knows: {a: seen}}}
steps:
  - {by: a, attack: b, with: dagger, dice: {a: {d20: 2}}}
  - {by: a, move: [-2, 0], responses: [{by: b, attack: a, with: unarmed, refused: any}]}
  - {by: orc, check: perception, sense: sight, dc: 10, dice: {orc: {d20: [15, 2]}}, outcome: failure}
  - {by: a, check: perception, sense: sight, dc: 10, outcome: failure}
