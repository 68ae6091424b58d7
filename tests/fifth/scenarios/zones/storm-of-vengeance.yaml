title: The storm does something new each round
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100, spells: [storm-of-vengeance]}
  orc: {monster: orc, hp: 99}
order: [mira, orc]
steps:
  - by: mira
    cast: storm-of-vengeance
    targets: [orc]
    dice: {orc: {d20: 1}, mira: {d6: [1, 1]}}
    expect: {orc: {hp: 97, conditions: [deafened]}}
  - {turn: mira, dice: {mira: {d6: 2}}, expect: {orc: {hp: 95}}}
  - {turn: mira}
  - by: mira
    use: storm-bolts
    targets: [orc]
    dice: {orc: {d20: 1}, mira: {d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}
    expect: {orc: {hp: 85}}
  - {turn: mira, dice: {mira: {d6: [2, 3]}}, expect: {orc: {hp: 80}}}
  - {turn: mira, dice: {mira: {d6: 1}}, expect: {orc: {hp: 79, knows: {mira: located}}}}
  - {turn: orc}
  - {by: orc, attack: mira, with: javelin, thrown: true, outcome: miss}
  - {turn: mira, dice: {mira: {d6: 1}}, expect: {orc: {hp: 78}}}
  - {by: mira, dismiss: concentration, expect: {orc: {conditions: [deafened], inside: []}}}
