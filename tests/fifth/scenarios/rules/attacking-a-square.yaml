title: An attack on a square has disadvantage, and misses if nobody is there
combatants:
  ann: {classes: {rogue: 2}, hp: 20, conditions: [invisible], at: [0, 0]}
  giant: {monster: hill-giant, at: [1, 0]}
order: [ann, giant]
steps:
  - {by: ann, do: hide, dice: {ann: {d20: 19}}, outcome: success}
  - turn: giant
  - {by: giant, attack: [0, 1], with: greatclub, as: multiattack, dice: {giant: {d20: [20, 20]}}, outcome: miss}
  - {by: giant, attack: [0, 0], with: greatclub, as: multiattack, dice: {giant: {d20: [20, 9], d8: [1, 1, 1]}}, expect: {ann: {hp: 12}, giant: {knows: {ann: unknown}}}}
  # It runs into her, and stops.
  - {by: giant, move: [0, 0], expect: {giant: {at: [1, 0], knows: {ann: located}}}}
