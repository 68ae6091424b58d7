title: The Circle of the Land
map: {difficult: [{at: [1, 0], to: [9, 0]}]}
combatants:
  fen: {classes: {druid: 14}, features: [circle-of-the-land, {circle-spells: coast}], hp: 50, at: [0, 0]}
  wolf: {monster: wolf, at: [0, 1]}
  sprite: {monster: sprite, at: [20, 20]}
order: [wolf, fen, sprite]
steps:
  - {by: wolf, attack: fen, with: bite, dice: {wolf: {d20: 11}}, outcome: miss}
  - {turn: wolf}
  - {by: wolf, attack: fen, with: bite, dice: {wolf: {d20: [12, 2]}}}
  - {turn: wolf}
  - {by: wolf, attack: fen, with: bite, dice: {wolf: {d20: 2}}}
  - {turn: fen}
  - {by: fen, move: [[1, 0], [2, 0]], expect: {fen: {movement: 20}}}
  - {condition: fen, add: charmed, source: sprite, expect: {fen: {conditions: []}}}
  - {condition: fen, add: poisoned, expect: {fen: {conditions: []}}}
  - {damage: fen, portions: [9 poison], expect: {fen: {hp: 50}}}
  - {by: fen, cast: misty-step, point: [4, 4], expect: {fen: {slots: {2: 2}}}}
  - {rest: short, responses: [{by: fen, use: natural-recovery}], expect: {fen: {slots: {2: 3}}}}
