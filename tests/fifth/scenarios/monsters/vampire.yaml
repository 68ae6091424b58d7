title: A vampire bites only the helpless, feeds on them, and escapes as mist
combatants:
  vampire: {monster: vampire, hp: 20, max_hp: 144}
  ann: {side: party, hp: 100}
order: [vampire, ann]
steps:
  - {by: vampire, attack: ann, with: bite, as: multiattack, refused: invalid-target}
  - {by: vampire, attack: ann, with: grab, as: multiattack, dice: {vampire: {d20: 10}}}
  - by: vampire
    attack: ann
    with: bite
    as: multiattack
    dice: {vampire: {d20: 10, d6: [1, 2, 2, 2]}}
    expect: {ann: {hp: 89, max_hp: 94}, vampire: {hp: 46}}
  - turn: ann
  - turn: vampire
    responses: [{by: vampire, use: unarmed-strike, targets: [ann]}]
    dice: {vampire: {d20: 10, d8: 1}}
    expect: {ann: {hp: 84}}
  - {by: vampire, use: shapechanger, choice: mist}
  - {damage: vampire, portions: [30 fire], expect: {vampire: {hp: 66}}}
  - turn: vampire
  - {by: vampire, attack: ann, refused: barred}
  - {by: vampire, use: shapechanger, choice: true-form}
  - {damage: vampire, portions: [90 fire], expect: {vampire: {hp: 0, status: stable}}}
  - {turn: vampire, expect: {vampire: {hp: 0}}}
