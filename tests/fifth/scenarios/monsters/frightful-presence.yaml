title: Frightful Presence opens a Multiattack, and whoever shakes it off is immune
combatants:
  dragon: {monster: adult-red-dragon}
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
  kobold: {monster: kobold}
order: [dragon, ann, bob, kobold]
steps:
  - by: dragon
    use: frightful-presence
    dice: {ann: {d20: 19}, bob: {d20: 18}}
    expect: {ann: {conditions: []}, bob: {conditions: [frightened]}}
  - {by: dragon, attack: ann, with: bite, as: multiattack, dice: {dragon: {d20: 1}}}
  - {by: dragon, use: fire-breath, targets: [ann], refused: no-action}
  - {turn: dragon, dice: {bob: {d20: 19}}, expect: {bob: {conditions: []}}}
  - {by: dragon, use: frightful-presence, expect: {ann: {conditions: []}, bob: {conditions: []}}}
  - rest: long
  - rest: long
  - rest: long
  - rest: short
  - by: dragon
    use: frightful-presence
    targets: [ann]
    dice: {ann: {d20: 2}}
    expect: {ann: {conditions: [frightened]}}
