title: A mephit bursts over those beside it
combatants:
  mephit: {monster: magma-mephit, at: [0, 0]}
  ann: {side: party, hp: 100, at: [1, 0]}
  bob: {side: party, hp: 100, at: [1, 1]}
  cy: {side: party, hp: 100, at: [2, 0]}
order: [mephit, ann, bob, cy]
steps:
  - damage: mephit
    portions: [99 force]
    dice: {mephit: {d6: [3, 3]}, ann: {d20: 10}, bob: {d20: 11}}
    expect: {ann: {hp: 94}, bob: {hp: 97}, cy: {hp: 100}}
