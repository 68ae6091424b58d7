title: Steady Aim costs the turn's movement; Alert is never surprised and denies the unseen their advantage
combatants:
  ann: {classes: {rogue: 3}, features: [steady-aim], hp: 20, weapons: [shortbow], at: [0, 0]}
  bo: {classes: {fighter: 1}, side: foes, features: [alert], surprised: true, hp: 30, at: [5, 0]}
dice: {ann: {d20: 15}, bo: {d20: 9}}
expect: {bo: {initiative: 14, effects: []}}
steps:
  - {by: ann, use: steady-aim}
  - {by: ann, attack: bo, dice: {ann: {d20: [2, 12], d6: 1}}, outcome: hit}
  - {by: ann, move: [1, 0], refused: no-movement}
  - turn: ann
  - {by: ann, move: [1, 0]}
  - {by: ann, use: steady-aim, refused: not-available}
  - {condition: ann, add: invisible}
  - {by: ann, attack: bo, dice: {ann: {d20: 2}}, outcome: miss}
