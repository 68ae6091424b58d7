title: A balor burns those near it, triples its dice on a critical hit, and explodes
combatants:
  ann: {side: party, hp: 200, at: [3, 0]}
  bob: {side: party, hp: 100, at: [8, 0]}
  balor: {monster: balor, at: [0, 0]}
order: [ann, bob, balor]
steps:
  - by: ann
    attack: balor
    dice: {ann: {d20: 19}, balor: {d6: [1, 1, 1]}}
    expect: {ann: {hp: 197}}
  - {turn: balor, dice: {balor: {d6: [1, 1, 1]}}, expect: {ann: {hp: 194}, bob: {hp: 100}}}
  - by: balor
    attack: ann
    dice: {balor: {d20: 20, d8: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}
    expect: {ann: {hp: 168}}
  - damage: balor
    portions: [300 force]
    dice: {balor: {d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, ann: {d20: 2}, bob: {d20: 20}}
    expect: {ann: {hp: 148}, bob: {hp: 90}}
