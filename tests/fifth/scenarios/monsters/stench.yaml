title: A ghast sickens those beside it, and one who withstands it is immune
combatants:
  ghast: {monster: ghast, at: [0, 0]}
  ann: {side: party, hp: 100, at: [1, 0]}
  bob: {side: party, hp: 100, at: [2, 0]}
order: [ghast, ann, bob]
steps:
  - {turn: ann, dice: {ann: {d20: 9}}, expect: {ann: {conditions: [poisoned]}}}
  - {turn: ann, dice: {ann: {d20: 10}}, expect: {ann: {conditions: []}}}
  - {turn: ann, expect: {ann: {conditions: []}, bob: {conditions: []}}}
