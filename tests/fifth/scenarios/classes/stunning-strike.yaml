title: Stunning Strike's save follows the damage, and the stun lasts to the end of the monk's next turn
combatants:
  oru: {classes: {monk: 5}, abilities: {wis: 14}}
  mage: {classes: {cleric: 1}, side: foes, hp: 30, spells: [bless]}
order: [mage, oru]
steps:
  - {by: mage, cast: bless, targets: [oru]}
  - {turn: oru}
  - by: oru
    attack: mage
    responses: [{by: oru, use: stunning-strike}]
    dice: {oru: {d20: 15, d4: 1, d6: 3}, mage: {d20: [2, 13]}}
    expect: {mage: {hp: 27, concentration: null, conditions: []}}
  - by: oru
    attack: mage
    responses: [{by: oru, use: stunning-strike}]
    dice: {oru: {d20: 15, d6: 3}, mage: {d20: 12}}
    expect: {mage: {conditions: [stunned]}, oru: {uses: {ki: 3}}}
  - {turn: oru, expect: {mage: {conditions: [stunned]}}}
  - {turn: mage, expect: {mage: {conditions: []}}}
