title: The guardian is spent at 60 damage, and the hound bites a foe next to it
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [guardian-of-faith, faithful-hound], at: [0, 0]}
  orc: {hp: 99, at: [10, 0]}
order: [mira, orc]
steps:
  - {by: mira, cast: guardian-of-faith, point: [5, 0]}
  - {turn: orc}
  - {by: orc, move: [7, 0], dice: {orc: {d20: 1}}, expect: {orc: {hp: 79}}}
  - {by: orc, move: [6, 0], refused: no-movement}
  - {turn: orc}
  - {by: orc, move: [7, 1], dice: {orc: {d20: 1}}}
  - {turn: orc}
  - {by: orc, move: [7, 0], dice: {orc: {d20: 1}}, expect: {orc: {hp: 39}, mira: {effects: []}}}
  - {turn: mira}
  - {by: mira, cast: faithful-hound, point: [6, 0]}
  - {turn: mira, dice: {mira: {d20: [1, 10], d8: [1, 1, 1, 1]}}, expect: {orc: {hp: 35}}}
  - {place: mira, at: [-14, 0], expect: {mira: {effects: [faithful-hound]}}}
  - {place: mira, at: [-15, 0], expect: {mira: {effects: []}}}
