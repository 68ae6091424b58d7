title: A wind wall turns arrows, small fliers and fog
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100, spells: [wind-wall], at: [0, 0]}
  fern: {classes: {druid: 1}, spells: [fog-cloud], at: [0, 3]}
  scout: {hp: 9, weapons: [longbow], at: [6, 0]}
  owl: {monster: owl, at: [4, 1]}
order: [mira, fern, scout, owl]
steps:
  - {by: mira, cast: wind-wall, path: [[3, -5], [3, 5]], refused: out-of-range}
  - {by: mira, cast: wind-wall, path: [[3, -4], [3, 5]]}
  - {turn: scout}
  - {by: scout, attack: mira, with: longbow, outcome: miss}
  - {turn: owl}
  - {by: owl, move: [[3, 1], [2, 1]], refused: blocked}
  - {turn: fern}
  - {by: fern, cast: fog-cloud, point: [5, 0], expect: {scout: {inside: [fog-cloud]}}}
  - {place: mira, at: [2, 0], expect: {mira: {inside: []}}}
