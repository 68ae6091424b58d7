title: A reach weapon provokes at its own edge, and a fall ends the move
combatants:
  ann: {classes: {fighter: 1}, hp: 10, weapons: [glaive], at: [0, 0]}
  goblin: {monster: goblin, at: [1, 0]}
  snake: {monster: flying-snake, at: [0, 1]}
order: [goblin, ann, snake]
steps:
  - {by: goblin, move: [2, 0], responses: [{by: ann, attack: goblin, with: glaive, refused: not-offered}]}
  - by: goblin
    move: [6, 0]
    responses: [{by: ann, attack: goblin, with: glaive}]
    dice: {ann: {d20: 15, d10: 9}}
    expect: {goblin: {status: dead, at: [2, 0]}}
  - turn: snake
  - {by: snake, move: [0, 6], responses: [{by: ann, attack: snake, with: glaive, refused: disengaged}]}
