title: A grappler drags at half speed, and a push out of reach breaks the hold
combatants:
  ann: {classes: {fighter: 1}, hp: 10, at: [1, 0]}
  orc: {monster: orc, at: [0, 0]}
  bo: {classes: {fighter: 1}, hp: 10, at: [4, 1]}
order: [ann, bo, orc]
steps:
  - {by: ann, grapple: orc, dice: {ann: {d20: 19}, orc: {d20: 2}}}
  - {by: ann, move: [4, 0], expect: {ann: {movement: 0}, orc: {at: [3, 0], conditions: [grappled]}}}
  - turn: bo
  - {by: bo, shove: orc, effect: push, dice: {bo: {d20: 19}, orc: {d20: 2}}, expect: {orc: {at: [2, -1], conditions: []}}}
  - {condition: orc, add: grappled, source: ann}
  - {by: ann, dismiss: grapple, expect: {orc: {conditions: []}}}
