title: Surprise is remembered for the whole first round, and an assassin makes the most of it
combatants:
  assassin: {monster: assassin}
  ann: {side: party, hp: 100, surprised: true}
  bugbear: {monster: bugbear}
  double: {monster: doppelganger}
order: [assassin, ann, bugbear, double]
steps:
  - by: assassin
    attack: ann
    dice: {assassin: {d20: [2, 10], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, ann: {d20: 2}}
    responses: [{by: assassin, use: sneak-attack}]
    outcome: crit
    expect: {ann: {hp: 80}}
  - turn: bugbear
  - by: bugbear
    attack: ann
    dice: {bugbear: {d20: 15, d8: [1, 1], d6: [1, 1]}}
    expect: {ann: {hp: 74}}
  - turn: double
  - by: double
    attack: ann
    dice: {double: {d20: [2, 15], d6: [1, 1, 1, 1]}}
    expect: {ann: {hp: 66}}
  - turn: bugbear
  - {by: bugbear, attack: ann, dice: {bugbear: {d20: 15, d8: [1, 1]}}, expect: {ann: {hp: 62}}}
