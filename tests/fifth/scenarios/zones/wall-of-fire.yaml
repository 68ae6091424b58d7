title: A wall of fire is opaque, and burns on one side
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100, spells: [wall-of-fire], at: [0, 0]}
  bran: {side: party, hp: 50, at: [3, 0]}
  orc: {hp: 50, at: [6, 0]}
  wolf: {hp: 50, at: [7, 0]}
order: [mira, bran, orc, wolf]
steps:
  - by: mira
    cast: wall-of-fire
    point: [4, 0]
    expect: {mira: {knows: {bran: seen, orc: located}}}
  - turn: mira
    dice: {mira: {d8: [1, 1, 1, 1, 1]}}
    expect: {bran: {hp: 50}, orc: {hp: 45}, wolf: {hp: 50}}
  - {by: mira, cast: wall-of-fire, choice: toward, path: [[4, -3], [4, 3]]}
  - {turn: mira, dice: {mira: {d8: [1, 1, 1, 1, 1]}}, expect: {bran: {hp: 45}, orc: {hp: 45}}}
  - {by: mira, cast: wall-of-fire, choice: ring-inward, point: [7, 0]}
  - turn: mira
    dice: {mira: {d8: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}
    expect: {bran: {hp: 45}, orc: {hp: 40}, wolf: {hp: 45}}
  - {by: mira, cast: wall-of-fire, slot: 5, choice: ring, point: [7, 0]}
  - turn: mira
    dice: {mira: {d8: [1, 1, 1, 1, 1, 1]}}
    expect: {bran: {hp: 39}, orc: {hp: 40}, wolf: {hp: 45}}
