title: What is swallowed or ethereal reaches nobody outside, and an ankheg that holds cannot spray
combatants:
  toad: {monster: giant-toad, at: [0, 0]}
  ann: {side: party, hp: 100, at: [2, 0], classes: {wizard: 1}, spells: [burning-hands]}
  bob: {side: party, hp: 100, at: [2, 1]}
  ghost: {monster: ghost, at: [0, 5]}
  ankheg: {monster: ankheg, at: [3, 1]}
order: [toad, ann, bob, ghost, ankheg]
steps:
  - {by: toad, attack: ann, dice: {toad: {d20: 15, d10: [1, 1]}}}
  - turn: toad
  - {by: toad, use: swallow, targets: [ann], dice: {toad: {d20: [15, 15], d10: [1, 1]}}}
  - turn: ann
  - by: ann
    cast: burning-hands
    point: [4, 1]
    dice: {ann: {d6: [1, 1, 1]}, toad: {d20: 2}}
    expect: {toad: {hp: 36}, bob: {hp: 100}}
  - turn: ghost
  - {by: ghost, use: etherealness}
  - turn: ankheg
  - {by: ankheg, attack: bob, dice: {ankheg: {d20: 15, d6: [1, 1, 1]}}}
  - {turn: ghost, dice: {toad: {d6: [1, 1, 1]}}}
  - {by: ghost, use: horrifying-visage, expect: {bob: {conditions: [grappled]}}}
  - turn: ankheg
  - {by: ankheg, use: acid-spray, point: [9, 1], refused: not-available}
