title: Ground that is warded against some kinds of creature
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [forbiddance, hallow, antipathy-sympathy]}
  orc: {hp: 99}
  zombie: {monster: zombie}
order: [mira, orc, zombie]
steps:
  - {by: mira, cast: forbiddance, targets: [orc, zombie]}
  - {turn: mira, dice: {mira: {d10: [1, 1, 1, 1, 1]}}, expect: {orc: {hp: 99}, zombie: {hp: 17}}}
  - by: mira
    cast: hallow
    choice: fear
    targets: [orc]
    expect: {orc: {conditions: [frightened]}}
  - {turn: orc, dice: {orc: {d20: 19}}, expect: {orc: {conditions: []}}}
  - {turn: zombie, dice: {mira: {d10: [1, 1, 1, 1, 1]}}}
  - {by: zombie, move: 5, into: hallow, refused: blocked}
  - {turn: mira}
  - {by: mira, cast: antipathy-sympathy, targets: [orc]}
  - {turn: orc, dice: {orc: {d20: 1}}, expect: {orc: {conditions: [frightened]}}}
  - {by: orc, move: 30, out_of: antipathy-sympathy, expect: {orc: {conditions: []}}}
