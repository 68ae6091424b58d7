title: A charge needs its run-up, straight at the target
combatants:
  boar: {monster: boar, at: [0, 0]}
  ann: {side: party, hp: 100, at: [5, 0]}
order: [boar, ann]
steps:
  - {by: boar, move: [4, 0]}
  - by: boar
    attack: ann
    dice: {boar: {d20: 15, d6: [1, 6]}, ann: {d20: 10}}
    expect: {ann: {hp: 92, conditions: [prone]}}
  - turn: boar
  - {by: boar, move: [[3, 0], [2, 0], [3, 0], [4, 0]]}
  - {by: boar, attack: ann, using: [charge], refused: not-available}
  - {by: boar, attack: ann, dice: {boar: {d20: [15, 15], d6: 1}}, expect: {ann: {hp: 90}}}
