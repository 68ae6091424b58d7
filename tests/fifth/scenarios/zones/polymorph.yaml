title: A form takes the damage first, and the rest carries over
combatants:
  mira: {classes: {wizard: 9}, abilities: {int: 18}, hp: 40, spells: [polymorph, fire-bolt], at: [0, 0]}
  bran: {classes: {fighter: 7}, hp: 50, ac: 18, weapons: [longsword], at: [2, 0]}
  ogre: {monster: ogre, at: [3, 0]}
order: [mira, bran, ogre]
steps:
  - {by: mira, cast: polymorph, targets: [bran], choice: tyrannosaurus-rex, refused: wrong-creature}
  - {by: mira, cast: polymorph, targets: [bran], choice: troll, refused: wrong-creature}
  - by: mira
    cast: polymorph
    targets: [bran]
    choice: giant-ape
    expect: {bran: {hp: 157, ac: 12, size: huge, speed: 40}, mira: {concentration: polymorph}}
  - turn: bran
  - {by: bran, attack: ogre, with: longsword, refused: not-available}
  - {by: bran, attack: ogre, with: fist, dice: {bran: {d20: 10, d10: [1, 1, 1]}}, expect: {ogre: {hp: 50}}}
  - damage: bran
    portions: [167 fire]
    expect: {bran: {hp: 40, max_hp: 50, ac: 18, size: medium}, mira: {concentration: null}}
  - undo: 1
    expect: {bran: {hp: 157}}
  - {by: mira, dismiss: polymorph, expect: {bran: {hp: 50, ac: 18}}}
  - turn: mira
  - by: mira
    cast: polymorph
    targets: [ogre]
    dice: {ogre: {d20: 2}}
    expect: {ogre: {hp: 1, size: tiny}}
  - {damage: ogre, portions: [60 fire], expect: {ogre: {status: dead, size: large}}}
  - join: {were: {monster: werewolf, at: [0, 5]}}
  - turn: mira
  - {by: mira, cast: polymorph, targets: [were], expect: {were: {hp: 58}}}
