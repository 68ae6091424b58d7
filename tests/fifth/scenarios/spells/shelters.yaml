title: A hut fails around an ogre, and a sanctum stops sight and teleports at its edge
combatants:
  mira: {classes: {wizard: 20}, hp: 100, spells: [tiny-hut, private-sanctum, dimension-door], at: [0, 0]}
  bron: {classes: {fighter: 1}, hp: 10, at: [0, 1]}
  ogre: {monster: ogre, at: [1, 0]}
order: [mira, bron, ogre]
steps:
  - {by: mira, cast: tiny-hut}
  - {wait: 1 minute, expect: {mira: {effects: []}}}
  - {place: ogre, at: [15, 0]}
  - {turn: mira}
  - {by: mira, cast: tiny-hut, choice: dark}
  - {wait: 1 minute, expect: {mira: {effects: [tiny-hut], knows: {bron: located, ogre: seen}}}}
  - {turn: mira}
  - {by: mira, move: [-4, 0], expect: {mira: {effects: []}}}
  - {by: mira, cast: private-sanctum, point: [0, 0]}
  - {wait: 10 minutes, expect: {mira: {knows: {bron: seen, ogre: located}}}}
  - {turn: mira}
  - {by: mira, cast: dimension-door, point: [20, 0], expect: {mira: {at: [-4, 0]}}}
  - {turn: mira}
  - {by: mira, cast: dimension-door, point: [5, 0], expect: {mira: {at: [5, 0]}}}
