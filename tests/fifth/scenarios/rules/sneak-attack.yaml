title: Sneak Attack works once on each turn, another's too, and Uncanny Dodge halves the whole hit
combatants:
  ann: {classes: {rogue: 5}, hp: 30, weapons: [dagger, dagger, mace], at: [0, 0]}
  bo: {classes: {fighter: 1}, hp: 10, at: [2, 1]}
  orc: {monster: orc, hp: 90, at: [1, 0]}
order: [ann, bo, orc]
steps:
  - {by: ann, attack: orc, responses: [{by: ann, use: sneak-attack}], dice: {ann: {d20: 15, d4: 1, d6: [1, 1, 1]}}, expect: {orc: {hp: 86}}}
  - {by: ann, attack: orc, as: off-hand, responses: [{by: ann, use: sneak-attack, refused: once-per-turn}], dice: {ann: {d20: 15, d4: 1}}}
  - turn: orc
  - by: orc
    move: [2, 0]
    responses: [{by: ann, attack: orc, with: dagger}, {by: ann, use: sneak-attack}]
    dice: {ann: {d20: 15, d4: 1, d6: [1, 1, 1]}}
    expect: {orc: {hp: 81}}
  - turn: ann
  - {place: orc, at: [0, -1]}
  - {by: ann, attack: orc, responses: [{by: ann, use: sneak-attack, refused: needs-advantage}], dice: {ann: {d20: 15, d4: 1}}}
  - turn: orc
  - {by: orc, attack: ann, responses: [{by: ann, use: uncanny-dodge}], dice: {orc: {d20: 15, d12: 8}}, expect: {ann: {hp: 25}}}
