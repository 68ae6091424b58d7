title: Escape the Horde, Multiattack Defense, Steel Will and Stand Against the Tide
combatants:
  ash: {classes: {ranger: 15}, features: [escape-the-horde, multiattack-defense, steel-will, stand-against-the-tide], at: [0, 0]}
  foe: {classes: {fighter: 11}, side: foes, at: [1, 0]}
  mate: {hp: 10, ac: 10, at: [2, 0]}
order: [foe, ash, mate]
steps:
  - {by: foe, attack: ash, dice: {foe: {d20: 6}}, outcome: hit}
  - {by: foe, attack: ash, dice: {foe: {d20: 9}}, outcome: miss}
  - by: foe
    attack: ash
    responses: [{by: ash, use: stand-against-the-tide, targets: [mate]}]
    dice: {foe: {d20: [2, 10]}}
    expect: {mate: {hp: 9}}
  - {turn: ash}
  - {by: ash, move: [-1, 0], responses: [{by: foe, attack: ash}], dice: {foe: {d20: [19, 6]}}, outcome: hit}
  - {by: ash, save: wis, against: frightened, dc: 10, dice: {ash: {d20: [2, 10]}}, outcome: success}
