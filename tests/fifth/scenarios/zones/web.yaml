title: A web holds those who start in it or walk in, and burns
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100, spells: [web, fire-bolt], at: [0, 0]}
  orc: {hp: 50, at: [5, 0]}
  wolf: {hp: 50, at: [9, 0]}
order: [mira, orc, wolf]
steps:
  - {by: mira, cast: web, point: [6, 0], expect: {orc: {conditions: []}}}
  - {turn: orc, dice: {orc: {d20: 5}}, expect: {orc: {conditions: [restrained]}}}
  - {by: orc, do: escape, dice: {orc: {d20: 17}}, outcome: failure}
  - {turn: wolf}
  - {by: wolf, move: [7, 0], dice: {wolf: {d20: 18}}, expect: {wolf: {movement: 15}}}
  - check: perception
    by: wolf
    sense: sight
    dc: 10
    dice: {wolf: {d20: [15, 5]}}
    outcome: failure
  - {turn: mira}
  - by: mira
    cast: fire-bolt
    targets: [orc]
    dice: {mira: {d20: [9, 9], d10: [1, 1, 1, 1]}}
    expect: {orc: {hp: 46, conditions: []}}
  - {turn: orc, dice: {mira: {d4: [2, 2]}}, expect: {orc: {hp: 42}}}
  - {turn: wolf, dice: {wolf: {d20: 1}}, expect: {wolf: {conditions: [restrained]}}}
  - {place: wolf, at: [12, 0], expect: {wolf: {conditions: []}}}
  - {turn: orc, expect: {orc: {hp: 42, inside: []}}}
