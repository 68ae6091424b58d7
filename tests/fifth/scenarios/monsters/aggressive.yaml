title: An orc's extra movement goes only toward a foe that it sees
combatants:
  orc: {monster: orc, at: [0, 0]}
  ann: {side: party, hp: 20, at: [20, 0]}
order: [orc, ann]
steps:
  - {by: orc, use: aggressive, expect: {orc: {movement: 60}}}
  - {by: orc, move: [-7, 0], refused: no-movement}
  - {by: orc, move: [-6, 0]}
  - {by: orc, move: [-7, 0], refused: no-movement}
  - {by: orc, move: [0, 0], expect: {orc: {movement: 0}}}
  - turn: orc
  - {condition: orc, add: blinded}
  - {by: orc, use: aggressive, refused: must-see}
