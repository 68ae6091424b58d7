title: A stirge rides its victim and drinks until it is sated or pulled off
combatants:
  stirge: {monster: stirge, at: [0, 0]}
  ann: {side: party, hp: 100, at: [1, 0]}
order: [stirge, ann]
steps:
  - {by: stirge, attack: ann, dice: {stirge: {d20: 15, d4: 1}}, expect: {ann: {hp: 96}}}
  - turn: ann
  - {by: ann, move: [5, 0], expect: {stirge: {at: [4, -1]}}}
  - {turn: stirge, dice: {stirge: {d4: 2}}, expect: {ann: {hp: 91}}}
  - {by: stirge, attack: ann, refused: not-available}
  - {turn: stirge, dice: {stirge: {d4: 2}}, expect: {ann: {hp: 86, effects: []}}}
  - {by: stirge, attack: ann, dice: {stirge: {d20: 15, d4: 1}}}
  - turn: ann
  - {by: ann, use: detach, expect: {ann: {effects: []}}}
