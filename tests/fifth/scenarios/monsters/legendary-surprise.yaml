title: A surprised dragon has no legendary action until its first turn is over
combatants:
  ann: {side: party, hp: 100}
  dragon: {monster: adult-red-dragon, surprised: true}
order: [ann, dragon]
steps:
  - {turn: dragon, responses: [{by: dragon, use: detect, refused: surprised}]}
  - turn: ann
  - {turn: dragon, responses: [{by: dragon, use: detect}], dice: {dragon: {d20: 4}}}
