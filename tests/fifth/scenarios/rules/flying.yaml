title: Height counts for reach, and a flyer that is knocked prone falls
combatants:
  imp: {monster: imp, hp: 30, at: [0, 0]}
  ann: {classes: {fighter: 1}, hp: 10, weapons: [mace], at: [1, 0]}
order: [imp, ann]
steps:
  - {by: imp, move: [0, 0], height: 30, responses: [{by: ann, attack: imp}], dice: {ann: {d20: 2}}, expect: {imp: {height: 30, movement: 10}}}
  - turn: ann
  - {by: ann, attack: imp, refused: out-of-range}
  - {by: ann, move: [1, 0], height: 10, refused: no-movement}
  - {condition: imp, add: prone, dice: {gm: {d6: [2, 2, 2]}}, expect: {imp: {height: 0}}}
