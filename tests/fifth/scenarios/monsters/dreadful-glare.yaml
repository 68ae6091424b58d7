title: One who withstands a mummy is immune to all mummies, and not to their lord
combatants:
  one: {monster: mummy}
  two: {monster: mummy}
  lord: {monster: mummy-lord}
  ann: {side: party, hp: 100}
order: [one, two, lord, ann]
steps:
  - {by: one, use: dreadful-glare, targets: [ann], dice: {ann: {d20: 11}}}
  - turn: two
  - {by: two, use: dreadful-glare, targets: [ann]}
  - turn: lord
  - by: lord
    use: dreadful-glare
    targets: [ann]
    dice: {ann: {d20: 11}}
    expect: {ann: {conditions: [frightened, paralyzed]}}
  - by: lord
    attack: ann
    with: rotting-fist
    as: multiattack
    dice: {lord: {d20: [10, 10], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, ann: {d20: 2}}
  - {heal: ann, amount: 5, expect: {ann: {hp: 78}}}
