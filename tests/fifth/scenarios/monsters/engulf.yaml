title: Two slams engulf, and the mound then crushes
combatants:
  mound: {monster: shambling-mound}
  ann: {side: party, hp: 100}
order: [mound, ann]
steps:
  - by: mound
    attack: ann
    as: multiattack
    dice: {mound: {d20: 15, d8: [1, 1]}}
    expect: {ann: {conditions: []}}
  - by: mound
    attack: ann
    as: multiattack
    dice: {mound: {d20: 15, d8: [1, 1]}}
    expect: {ann: {hp: 88, conditions: [grappled, restrained, blinded]}}
  - {turn: mound, dice: {ann: {d20: 13}, mound: {d8: [1, 1]}}, expect: {ann: {hp: 82}}}
