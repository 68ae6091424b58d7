title: A cube digests what it engulfs, and burns the hand that pulls it out
combatants:
  cube: {monster: gelatinous-cube}
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
order: [cube, ann, bob]
steps:
  - by: cube
    use: engulf
    targets: [ann]
    dice: {ann: {d20: 2}, cube: {d6: [1, 1, 1]}}
    expect: {ann: {hp: 97, conditions: [restrained]}}
  - {turn: cube, dice: {cube: {d6: [1, 1, 1, 1, 1, 1]}}, expect: {ann: {hp: 91}}}
  - turn: bob
  - by: bob
    use: pull-free
    targets: [ann]
    dice: {bob: {d20: 12, d6: [1, 1, 1]}}
    expect: {ann: {conditions: []}, bob: {hp: 97}}
