title: A unicorn takes a friend along as it teleports
combatants:
  unicorn: {monster: unicorn, side: party, at: [0, 0]}
  ann: {side: party, hp: 100, at: [2, 0]}
  bob: {side: party, hp: 100, at: [9, 0]}
order: [unicorn, ann, bob]
steps:
  - {by: unicorn, use: teleport, point: [90, 0], targets: [bob], refused: invalid-target}
  - by: unicorn
    use: teleport
    point: [90, 0]
    targets: [ann]
    expect: {unicorn: {at: [90, 0]}, ann: {knows: {unicorn: seen}}, bob: {at: [9, 0]}}
