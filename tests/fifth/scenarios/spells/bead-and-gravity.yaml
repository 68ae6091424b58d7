title: A bead is thrown back, and gravity ends at a ceiling
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 20}, hp: 100, spells: [delayed-blast-fireball, reverse-gravity], at: [0, 0]}
  orc: {hp: 100, at: [8, 0]}
order: [mira, orc]
steps:
  - {by: mira, cast: delayed-blast-fireball, point: [8, 0]}
  - {turn: orc}
  - by: orc
    use: throw-bead
    point: [1, 0]
    dice: {orc: {d20: 20}, mira: {d20: 1, d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}
    expect: {mira: {hp: 87, concentration: null}, orc: {hp: 100}}
  - {turn: mira}
  - {by: mira, cast: delayed-blast-fireball, point: [8, 0]}
  - {turn: orc}
  - by: orc
    use: throw-bead
    point: [1, 0]
    dice: {orc: {d20: [1, 1]}, mira: {d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}
    expect: {mira: {hp: 87}, orc: {hp: 87}}
  - {turn: mira}
  - by: mira
    cast: reverse-gravity
    slot: 8
    point: [15, 0]
    choice: no-handholds
    amount: 20
    dice: {gm: {d6: [1, 2]}}
    expect: {orc: {hp: 84, height: 20, conditions: [prone]}}
  - {by: mira, dismiss: reverse-gravity, dice: {gm: {d6: [1, 1]}}, expect: {orc: {hp: 82, height: 0}}}
