title: Meeting the gaze again does not put off turning to stone
combatants:
  basilisk: {monster: basilisk}
  ann: {side: party, hp: 30}
order: [basilisk, ann]
steps:
  - {turn: ann, dice: {ann: {d20: 2}}, expect: {ann: {conditions: [restrained]}}}
  - turn: basilisk
  - {turn: ann, dice: {ann: {d20: 2}}}
  - {turn: basilisk, dice: {ann: {d20: 2}}, expect: {ann: {conditions: [petrified]}}}
