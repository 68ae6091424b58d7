title: The hand pushes, grasps, crushes and interposes
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100, spells: [arcane-hand], at: [0, 0]}
  orc: {monster: orc, hp: 50, at: [3, 0]}
order: [mira, orc]
steps:
  - by: mira
    cast: arcane-hand
    choice: forceful-hand
    targets: [orc]
    dice: {mira: {d20: [1, 5]}, orc: {d20: 9}}
    expect: {orc: {at: [8, 0]}}
  - {by: mira, use: arcane-hand, targets: [orc], refused: not-available}
  - {turn: mira}
  - by: mira
    use: arcane-hand
    choice: grasping-hand
    targets: [orc]
    dice: {mira: {d20: [1, 5]}, orc: {d20: 9}}
    expect: {orc: {speed: 0}}
  - {turn: mira}
  - by: mira
    use: crushing-hand
    targets: [orc]
    dice: {mira: {d6: [1, 2]}}
    expect: {orc: {hp: 43}}
  - {turn: mira}
  - by: mira
    use: arcane-hand
    choice: interposing-hand
    targets: [orc]
    expect: {orc: {speed: 30}}
  - {turn: orc}
  - {by: orc, move: [5, 0]}
  - {by: orc, attack: mira, with: javelin, thrown: true, dice: {orc: {d20: 6}}, outcome: miss}
