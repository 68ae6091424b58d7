title: With no map, moves name the areas that they cross
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [entangle, grease, spike-growth, plant-growth, black-tentacles]}
  orc: {hp: 50, abilities: {dex: 14}}
  wolf: {hp: 50}
order: [mira, orc, wolf]
steps:
  - by: mira
    cast: entangle
    targets: [orc, wolf]
    dice: {orc: {d20: 3}, wolf: {d20: 18}}
    expect: {orc: {conditions: [restrained]}, wolf: {conditions: []}}
  - {turn: orc}
  - {by: orc, do: escape, dice: {orc: {d20: 18}}, expect: {orc: {conditions: []}}}
  - {by: orc, move: 10, expect: {orc: {movement: 10}}}
  - {by: orc, move: 5, into: entangle, refused: no-position}
  - {by: orc, move: 10, out_of: entangle, expect: {orc: {inside: []}}}
  - {turn: mira}
  - {by: mira, cast: spike-growth, targets: []}
  - {turn: orc}
  - by: orc
    move: 10
    into: spike-growth
    dice: {mira: {d4: [1, 2, 3, 4]}}
    expect: {orc: {hp: 40, movement: 10}}
  - {turn: mira}
  - {by: mira, cast: black-tentacles, targets: [orc]}
  - turn: orc
    dice: {orc: {d20: 1}, mira: {d6: [1, 1, 1]}}
    expect: {orc: {hp: 37, conditions: [restrained]}}
  - {turn: orc, dice: {mira: {d6: [1, 1, 1]}}, expect: {orc: {hp: 34}}}
  - {by: orc, do: escape, dice: {orc: {d20: 16}}, outcome: success}
  - {turn: mira}
  - {by: mira, dismiss: concentration}
  - {by: mira, cast: grease, targets: [wolf], dice: {wolf: {d20: 18}}}
  - {turn: mira, dice: {wolf: {d20: 2}}, expect: {wolf: {conditions: [prone]}}}
  - {by: mira, cast: plant-growth, targets: [orc]}
  - {turn: orc}
  - {by: orc, move: 5, expect: {orc: {movement: 10}}}
