title: A pounce that fells its target opens a bite on that target, with or without a map
combatants:
  tiger: {monster: tiger}
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
order: [tiger, ann, bob]
steps:
  - {by: tiger, attack: ann, with: bite, as: bonus, refused: not-available}
  - by: tiger
    attack: ann
    with: claw
    using: [pounce]
    dice: {tiger: {d20: 15, d8: 1}, ann: {d20: 12}}
    expect: {ann: {hp: 96, conditions: [prone]}}
  - {by: tiger, attack: bob, with: bite, as: bonus, refused: invalid-target}
  - by: tiger
    attack: ann
    with: bite
    as: bonus
    dice: {tiger: {d20: [2, 15], d10: 1}}
    expect: {ann: {hp: 92}}
  - turn: tiger
  - {by: tiger, move: 20}
  - by: tiger
    attack: bob
    with: claw
    dice: {tiger: {d20: 15, d8: 1}, bob: {d20: 13}}
    expect: {tiger: {bonus_actions: []}}
