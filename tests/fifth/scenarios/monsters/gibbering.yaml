title: A mouther mires those near it and addles those who hear it
combatants:
  mouther: {monster: gibbering-mouther, at: [0, 0]}
  ann: {side: party, hp: 100, at: [2, 0]}
  bob: {side: party, hp: 100, at: [4, 0]}
order: [mouther, ann, bob]
steps:
  - {turn: ann, dice: {ann: {d20: [2, 20]}}, expect: {ann: {speed: 0}}}
  - {turn: bob, dice: {bob: {d20: 2, d8: 4}}}
  - {by: bob, do: dodge, refused: barred}
  - {turn: ann, dice: {ann: {d20: [20, 20]}}}
  - {by: ann, move: [1, 0], expect: {ann: {movement: 20}}}
