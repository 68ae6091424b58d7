title: Difficult ground, allies and crawling cost extra; foes and walls bar the way
map:
  walls: [[[0, 0], [9, 0]], [[0, 1], [9, 1]], [[0, 0], [0, 1]]]
  difficult: [[1, 0]]
combatants:
  ann: {classes: {fighter: 1}, hp: 10, speed: 60, at: [0, 0]}
  bo: {classes: {fighter: 1}, hp: 10, at: [2, 0]}
  orc: {monster: orc, at: [7, 0]}
order: [ann, bo, orc]
steps:
  - {by: ann, move: [2, 0], refused: occupied}
  - {by: ann, move: [[1, 0], [1, 1]], refused: blocked}
  - {by: ann, move: [3, 0], expect: {ann: {movement: 35}}}
  - {by: ann, move: [8, 0], refused: no-movement}
  - {by: ann, do: drop-prone}
  - {by: ann, move: [5, 0], expect: {ann: {movement: 15}}}
  - {by: ann, do: stand, refused: no-movement}
