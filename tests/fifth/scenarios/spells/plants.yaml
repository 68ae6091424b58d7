title: Plants leave a path, let go, and make way
map: {difficult: [[0, 2]]}
combatants:
  mira: {classes: {druid: 9}, abilities: {wis: 20}, hp: 50, spells: [plant-growth, entangle, speak-with-plants], at: [0, 0]}
  bron: {classes: {fighter: 1}, hp: 10, at: [0, 1]}
order: [mira, bron]
steps:
  - {by: mira, cast: entangle, point: [0, 3], dice: {bron: {d20: 1}}, expect: {bron: {conditions: [restrained]}}}
  - {turn: mira}
  - {by: mira, cast: speak-with-plants, choice: clear-the-way}
  - {by: mira, use: speak-with-plants, targets: [bron], expect: {bron: {conditions: []}}}
  - {by: mira, dismiss: entangle}
  - {turn: bron}
  - {by: bron, move: [0, 2], expect: {bron: {movement: 25}}}
  - {turn: mira}
  - {by: mira, cast: plant-growth, point: [0, 0], path: [[1, 0]]}
  - {by: mira, move: [1, 0], expect: {mira: {movement: 25}}}
  - {by: mira, move: [2, 0], expect: {mira: {movement: 5}}}
