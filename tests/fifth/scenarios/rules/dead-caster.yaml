title: The spell of a dead caster ends at its place in the order
combatants:
  ann: {classes: {cleric: 1}, hp: 10, spells: [guiding-bolt]}
  ogre: {monster: ogre}
order: [ann, ogre]
steps:
  - {by: ann, cast: guiding-bolt, targets: [ogre], dice: {ann: {d20: 15, d6: [1, 1, 1, 1]}}}
  - {damage: ann, portions: [20 fire]}
  - {turn: ann, refused: dead}
  - {turn: ogre, expect: {ogre: {effects: [guiding-bolt]}}}
  - {turn: ogre, expect: {round: 2, ogre: {effects: []}}}
  - {heal: ann, amount: 5, expect: {ann: {status: dead}}}
  - {heal: ann, amount: 5, revive: true, expect: {ann: {status: up, hp: 5}}}
