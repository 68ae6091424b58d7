title: A dragon beats its wings and then flies half its speed
combatants:
  ann: {side: party, hp: 100, at: [4, 0]}
  dragon: {monster: adult-red-dragon, at: [0, 0]}
order: [ann, dragon]
steps:
  - turn: dragon
    responses: [{by: dragon, use: wing-attack, point: [-9, 0], refused: no-movement}]
  - turn: ann
  - turn: dragon
    responses: [{by: dragon, use: wing-attack, point: [-8, 0]}]
    dice: {dragon: {d6: [1, 1]}, ann: {d20: 5}}
    expect: {ann: {hp: 90}, dragon: {at: [-8, 0], movement: 80}}
