title: Spirit Guardians slow and hurt foes, and go with their caster
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [spirit-guardians], at: [0, 0]}
  bran: {side: party, hp: 30, at: [1, 0]}
  orc: {hp: 50, at: [5, 0]}
order: [mira, bran, orc]
steps:
  - by: mira
    cast: spirit-guardians
    choice: necrotic
    expect: {bran: {speed: 30}, orc: {speed: 30}}
  # The spirits come over it, which is not its entering them.
  - {by: mira, move: [2, 1], expect: {orc: {speed: 15, hp: 50, inside: [spirit-guardians]}}}
  - turn: orc
    dice: {orc: {d20: 19}, mira: {d8: [3, 3, 3]}}
    expect: {orc: {hp: 46, movement: 15}}
  - {by: orc, move: [6, 0], expect: {orc: {speed: 30, movement: 25}}}
  - {by: orc, move: [5, 0], dice: {orc: {d20: 1}, mira: {d8: [2, 2, 2]}}, expect: {orc: {hp: 40}}}
  - {by: orc, move: [6, 0]}
  - {by: orc, move: [5, 0], expect: {orc: {hp: 40}}}
  - {by: mira, dismiss: spirit-guardians, expect: {orc: {speed: 30, effects: []}}}
  - {undo: 1, expect: {orc: {speed: 15}}}
  - {turn: mira}
  - by: mira
    cast: spirit-guardians
    sparing: [orc]
    expect: {bran: {speed: 15}, orc: {speed: 30}}
