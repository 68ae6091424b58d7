title: A hobgoblin needs an ally beside its target
combatants:
  hob: {monster: hobgoblin, at: [0, 0]}
  ann: {side: party, hp: 100, at: [1, 0]}
  goblin: {monster: goblin, at: [5, 0]}
order: [hob, ann, goblin]
steps:
  - by: hob
    attack: ann
    dice: {hob: {d20: 15, d8: 1}}
    responses: [{by: hob, use: martial-advantage, refused: not-available}]
  - {place: goblin, at: [2, 0]}
  - turn: hob
  - by: hob
    attack: ann
    dice: {hob: {d20: 15, d8: 1, d6: [3, 3]}}
    responses: [{by: hob, use: martial-advantage}]
    expect: {ann: {hp: 90}}
