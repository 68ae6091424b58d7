title: Darkvision has a range, a torch lights those near it, and blindsight sees the invisible
map: {light: dark}
combatants:
  ann: {classes: {fighter: 1}, hp: 10, at: [0, 0]}
  orc: {monster: orc, at: [12, 0]}
  goblin: {monster: goblin, at: [13, 0]}
  spider: {monster: giant-spider, at: [0, 2]}
  seer: {hp: 5, senses: {truesight: 30}, at: [0, -4]}
order: [ann, orc, goblin, spider, seer]
expect: {orc: {knows: {ann: seen}}, goblin: {knows: {ann: located}}, ann: {knows: {orc: located}}}
steps:
  - {map: {lights: [{at: [0, 0], radius: 20}]}, expect: {goblin: {knows: {ann: seen}}, ann: {knows: {spider: seen, orc: located}}}}
  - {condition: ann, add: invisible, expect: {orc: {knows: {ann: located}}, spider: {knows: {ann: seen}}, seer: {knows: {ann: seen}}}}
  - {map: {lights: [{at: [0, 0], radius: 500, light: magical-dark}]}, expect: {orc: {knows: {goblin: located}}, seer: {knows: {ann: seen}}}}
