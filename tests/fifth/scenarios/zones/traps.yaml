title: A glyph, a symbol and a bead wait for their moment
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [glyph-of-warding, symbol, delayed-blast-fireball], at: [0, 0]}
  orc: {hp: 99, at: [3, 0]}
order: [mira, orc]
steps:
  - {by: mira, cast: glyph-of-warding, slot: 4, choice: cold, point: [2, 0]}
  - {wait: 1 hour}
  - {by: mira, move: [-6, 0]}
  - {turn: orc}
  - by: orc
    move: [2, 0]
    dice: {orc: {d20: 1}, mira: {d8: [1, 1, 1, 1, 1, 1]}}
    expect: {orc: {hp: 93}, mira: {effects: []}}
  - {turn: mira}
  - {by: mira, cast: delayed-blast-fireball, slot: 8, point: [3, 0]}
  - {turn: mira}
  - by: mira
    dismiss: concentration
    dice: {orc: {d20: 1}, mira: {d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}
    expect: {orc: {hp: 79}}
  - {by: mira, cast: symbol, choice: stunning, point: [-4, 0]}
  - {wait: 1 minute}
  - {place: mira, at: [-30, 0]}
  - {turn: orc}
  - {by: orc, move: [-4, 0], dice: {orc: {d20: 1}}, expect: {orc: {conditions: [stunned]}}}
