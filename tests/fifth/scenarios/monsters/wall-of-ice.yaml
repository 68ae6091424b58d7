title: An ice devil's wall stands between two foes until the devil is incapacitated
combatants:
  devil: {monster: ice-devil, at: [0, 0]}
  ann: {side: party, hp: 100, at: [8, 0]}
order: [devil, ann]
steps:
  - {by: devil, use: wall-of-ice, path: [[5, -2], [5, 4]], expect: {ann: {knows: {devil: located}}}}
  - {condition: devil, add: stunned, expect: {ann: {knows: {devil: seen}}}}
