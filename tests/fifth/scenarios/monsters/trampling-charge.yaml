title: A warhorse tramples once, and its second kick is no new charge
combatants:
  horse: {monster: warhorse, at: [0, 0]}
  ann: {side: party, hp: 100, at: [6, 0]}
order: [horse, ann]
steps:
  - {by: horse, move: [4, 0]}
  - {by: horse, attack: ann, dice: {horse: {d20: 15, d6: [1, 1]}, ann: {d20: 2}}}
  - by: horse
    attack: ann
    as: bonus
    dice: {horse: {d20: [15, 15], d6: [1, 1]}}
    expect: {ann: {hp: 88, conditions: [prone]}}
