title: A readied move has the whole speed, and a readied attack is judged where things then stand
combatants:
  ann: {classes: {fighter: 1}, hp: 10, weapons: [mace], at: [0, 0]}
  orc: {monster: orc, at: [5, 0]}
order: [ann, orc]
steps:
  - {by: ann, ready: {attack: orc, with: mace}}
  - turn: orc
  - {by: ann, do: release, refused: out-of-range}
  - {by: orc, move: [1, 0]}
  - {by: ann, do: release, dice: {ann: {d20: 15, d6: 3}}, expect: {orc: {hp: 12}}}
  - turn: ann
  - {by: ann, ready: {move: [0, 6]}}
  - turn: orc
  - {by: ann, do: release, expect: {ann: {at: [0, 6]}, orc: {movement: 30}}}
