title: Whelm and Whirlwind reach only those in the elemental's space
combatants:
  water: {monster: water-elemental, at: [0, 0]}
  air: {monster: air-elemental, at: [3, 0]}
  ann: {side: party, hp: 50, at: [2, 0]}
order: [water, air, ann]
steps:
  - {by: water, use: whelm, targets: [ann], refused: invalid-target}
  - turn: air
  - {by: air, use: whirlwind, targets: [ann], refused: invalid-target}
