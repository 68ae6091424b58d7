title: Volley and Whirlwind Attack
combatants:
  ash: {classes: {ranger: 11}, features: [volley, whirlwind-attack], weapons: [longbow, shortsword], at: [0, 0]}
  a: {hp: 20, ac: 10, at: [8, 0]}
  b: {hp: 20, ac: 10, at: [8, 4]}
  c: {hp: 20, ac: 10, at: [0, 9]}
order: [ash, a, b, c]
steps:
  - {by: ash, use: volley, targets: [a, c], refused: out-of-range}
  - {by: ash, use: volley, with: shortsword, targets: [a], refused: needs-ranged-weapon}
  - {by: ash, use: volley, targets: [a, b], dice: {ash: {d20: [10, 10], d8: [1, 2]}}, expect: {a: {hp: 19}, b: {hp: 18}}}
  - {place: a, at: [1, 0]}
  - {place: b, at: [0, 1]}
  - {turn: ash}
  - {by: ash, use: whirlwind-attack, targets: [a, c], refused: out-of-range}
  - {by: ash, use: whirlwind-attack, targets: [a, b], dice: {ash: {d20: [10, 10], d6: [1, 2]}}, expect: {a: {hp: 18}, b: {hp: 16}}}
