title: Ground that is warded against some kinds of creature
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [forbiddance, hallow, antipathy-sympathy]}
  orc: {hp: 99}
  zombie: {monster: zombie}
  ghoul: {monster: ghoul}
order: [mira, orc, zombie, ghoul]
steps:
  - {by: mira, cast: hallow, choice: fear, targets: [orc]}
  - {wait: 14399 rounds}
  - {by: mira, cast: hallow, expect: {orc: {conditions: [frightened]}}}
  - {turn: orc, dice: {orc: {d20: 19}}, expect: {orc: {conditions: []}}}
  - {turn: ghoul}
  - {by: ghoul, move: 5, into: hallow, refused: blocked}
  - {turn: mira}
  - {by: mira, cast: antipathy-sympathy, targets: [orc]}
  - {wait: 599 rounds}
  - {turn: orc, dice: {orc: {d20: 1}}, expect: {orc: {conditions: [frightened]}}}
  - {by: orc, move: 30, out_of: antipathy-sympathy, expect: {orc: {conditions: []}}}
  - {turn: mira, dice: {orc: {d20: 20}}}
  - {by: mira, cast: forbiddance, targets: [orc, zombie]}
  - wait: 10 minutes
    dice: {mira: {d10: [1, 1, 1, 1, 1]}}
    expect: {orc: {hp: 99}, zombie: {hp: 17}}
