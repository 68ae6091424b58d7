title: The end of a wall gives cover by the lines that it blocks, and the GM can move it
map: {walls: [[[4, 1], [4, 6]]]}
combatants:
  ann: {classes: {fighter: 1}, hp: 10, weapons: [longbow], at: [0, 0]}
  post: {hp: 50, at: [4, 1]}
  hid: {hp: 50, at: [4, 4]}
order: [ann, post, hid]
expect: {ann: {knows: {post: located, hid: located}}}
steps:
  - {by: ann, move: [0, -1], expect: {ann: {knows: {post: located}}}}
  - {by: ann, move: [2, -2], expect: {ann: {knows: {post: seen}}}}
  - {by: ann, attack: post, dice: {ann: {d20: 9}}, outcome: miss}
  - {map: {remove_walls: [[[4, 6], [4, 1]]]}, expect: {ann: {knows: {hid: seen}}}}
  - {map: {remove_walls: [[[4, 6], [4, 1]]]}, refused: not-available}
  - turn: ann
  - {by: ann, attack: post, dice: {ann: {d20: 8, d8: 1}}, outcome: hit}
