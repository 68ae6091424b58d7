title: Flanking needs an able ally opposite, and every second diagonal costs 10 ft
options: {flanking: true, diagonals: alternate}
combatants:
  ann: {classes: {fighter: 11}, hp: 10, weapons: [mace], at: [0, 0]}
  bo: {classes: {fighter: 1}, hp: 10, at: [5, 5]}
  post: {hp: 90, at: [4, 4]}
order: [ann, bo, post]
steps:
  - {by: ann, move: [1, 1], expect: {ann: {movement: 25}}}
  - {by: ann, move: [3, 3], expect: {ann: {movement: 10}}}
  - {by: ann, attack: post, dice: {ann: {d20: [2, 12], d6: 1}}, outcome: hit}
  - {by: ann, move: [4, 3]}
  - {by: ann, attack: post, dice: {ann: {d20: 2}}, outcome: miss}
  - {by: ann, move: [3, 3]}
  - {condition: bo, add: stunned}
  - {by: ann, attack: post, dice: {ann: {d20: 2}}, outcome: miss}
