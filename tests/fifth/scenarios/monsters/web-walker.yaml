title: A spider walks through a Web at full speed
combatants:
  mira: {classes: {wizard: 3}, spells: [web], at: [0, 10]}
  spider: {monster: giant-wolf-spider, at: [0, 0]}
order: [mira, spider]
steps:
  - {by: mira, cast: web, point: [4, 0]}
  - turn: spider
  - {by: spider, move: [[1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0]], expect: {spider: {movement: 10, conditions: []}}}
