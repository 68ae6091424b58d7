title: One legendary action follows each other turn, until the points run out
combatants:
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
  cy: {side: party, hp: 100}
  dragon: {monster: adult-red-dragon}
order: [ann, bob, cy, dragon]
steps:
  - turn: cy
    responses: [{by: dragon, use: tail-attack, targets: [ann]}, {by: dragon, use: wing-attack, targets: [bob]}]
    dice: {dragon: {d20: 10, d8: [1, 1], d6: [1, 1]}, bob: {d20: 5}}
    expect: {ann: {hp: 90}, bob: {hp: 90, conditions: [prone]}, dragon: {uses: {legendary-actions: 0}}}
  - turn: dragon
    responses: [{by: dragon, attack: cy, with: tail, refused: no-uses}]
    expect: {dragon: {uses: {legendary-actions: 3}}}
  - {by: dragon, use: detect, refused: no-uses}
  - {turn: ann, responses: [{by: dragon, use: detect, refused: not-offered}]}
  - {turn: bob, responses: [{by: dragon, attack: ann, with: bite, refused: not-offered}]}
  - {condition: dragon, add: stunned}
  - {turn: cy, responses: [{by: dragon, attack: ann, with: tail, refused: incapacitated}]}
