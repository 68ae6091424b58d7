title: Life and Strength are drained until a rest, and at 0 either kills
combatants:
  wraith: {monster: wraith}
  shadow: {monster: shadow}
  ann: {side: party, hp: 50, abilities: {str: 6}}
order: [wraith, shadow, ann]
steps:
  - by: wraith
    attack: ann
    dice: {wraith: {d20: 15, d8: [1, 1, 1, 1]}, ann: {d20: 2}}
    expect: {ann: {hp: 43, max_hp: 43}}
  - turn: shadow
  - {by: shadow, attack: ann, dice: {shadow: {d20: 15, d6: [1, 1], d4: 4}}}
  - {check: str, by: ann, dc: 7, dice: {ann: {d20: 10}}, outcome: failure}
  - {rest: long, expect: {ann: {hp: 50, max_hp: 50, effects: []}}}
  - turn: shadow
  - {by: shadow, attack: ann, dice: {shadow: {d20: 15, d6: [1, 1], d4: 4}}}
  - turn: shadow
  - by: shadow
    attack: ann
    dice: {shadow: {d20: 15, d6: [1, 1], d4: 2}}
    expect: {ann: {status: dead}}
  - turn: wraith
  - {by: wraith, use: create-specter, targets: [ann], expect: {specter: {hp: 22, side: foes}}}
