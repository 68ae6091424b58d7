title: A readied spell is cast at once, held by concentration, and lost if it is not released
combatants:
  ann: {classes: {wizard: 3, cleric: 1}, abilities: {int: 16}, hp: 30, spells: [burning-hands, bless, healing-word]}
  ogre: {monster: ogre}
order: [ann, ogre]
steps:
  - {by: ann, cast: bless, targets: [ann]}
  - turn: ann
  - {by: ann, ready: {cast: healing-word}, refused: not-available}
  - {by: ann, ready: {cast: burning-hands, slot: 2}, expect: {ann: {concentration: burning-hands, slots: {2: 2}, effects: [readied]}}}
  - turn: ogre
  - by: ann
    do: release
    targets: [ogre]
    dice: {ann: {d6: [1, 1, 1, 1]}, ogre: {d20: 2}}
    expect: {ogre: {hp: 55}, ann: {concentration: null, slots: {2: 2}, reaction: false}}
  - turn: ann
  - {by: ann, ready: {cast: burning-hands, targets: [ogre]}}
  - {damage: ann, portions: [1 fire], dice: {ann: {d20: 2}}}
  - {by: ann, do: release, refused: not-available}
  - turn: ann
  - {by: ann, ready: {cast: burning-hands, targets: [ogre]}}
  - {turn: ann, expect: {ann: {concentration: null, slots: {1: 1}}}}
