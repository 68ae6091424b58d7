title: On a map, a harpy's song walks its victim to her
combatants:
  harpy: {monster: harpy, at: [0, 0]}
  ann: {side: party, hp: 100, at: [9, 0]}
order: [harpy, ann]
steps:
  - {by: harpy, use: luring-song, dice: {ann: {d20: 2}}}
  - {turn: harpy, dice: {ann: {d20: 2}}, expect: {ann: {at: [3, 0]}}}
