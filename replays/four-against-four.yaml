title: The toll house
seed: toll-house
map:
  walls:
    - [[6, 0], [6, 3]]
    - [[6, 7], [6, 10]]
    - [[2, 8], [4, 8]]
  difficult: [{at: [7, 8], to: [9, 9]}]
combatants:
  bran:
    classes: {fighter: 5}
    abilities: {str: 18, dex: 12, con: 16}
    features: [defense]
    armor: chain-mail
    shield: true
    weapons: [longsword, javelin]
    at: [4, 4]
  mira:
    classes: {wizard: 5}
    abilities: {dex: 14, con: 14, int: 18}
    spells: [fire-bolt, magic-missile, shield, counterspell, fireball]
    at: [1, 4]
  ilse:
    classes: {cleric: 5}
    abilities: {str: 14, con: 14, wis: 18}
    armor: scale-mail
    shield: true
    weapons: [mace]
    spells: [sacred-flame, bless, healing-word, guiding-bolt, hold-person]
    at: [2, 5]
  vex:
    classes: {rogue: 5}
    abilities: {dex: 18, con: 12}
    expertise: [stealth]
    armor: studded-leather
    weapons: [shortbow, rapier]
    at: [5, 1]
  ogre: {monster: ogre, at: [9, 4]}
  orc: {monster: orc, at: [9, 6]}
  goblin: {monster: goblin, at: [12, 7]}
  mage: {monster: mage, at: [12, 3]}
order: [vex, ilse, ogre, bran, mage, orc, mira, goblin]
steps:
  - {by: vex, standing: sneak-attack, order: always}
  - {by: mira, standing: shield, order: always}

  - {by: vex, do: hide, as: bonus, expect: {mage: {knows: {vex: unknown}}}}
  - turn: ilse
  - {by: ilse, cast: bless, targets: [bran, vex, ilse]}
  - turn: ogre
  - {by: ogre, move: [5, 4]}
  - {by: ogre, attack: bran, with: greatclub}
  - turn: bran
  - {by: bran, attack: ogre, with: longsword}
  - {by: bran, attack: ogre, with: longsword}
  - turn: mage
  - {by: mage, cast: fireball, point: [1, 5], responses: [{by: mira, cast: counterspell}]}
  - turn: orc
  - {by: orc, move: [3, 6]}
  - {by: orc, attack: ilse, with: greataxe}
  - turn: mira
  - {by: mira, cast: fireball, point: [13, 6]}

  - turn: vex
  - {by: vex, attack: ogre, with: shortbow}
  - turn: ilse
  - {by: ilse, cast: sacred-flame, targets: [orc]}
  - turn: ogre
  - {by: ogre, attack: bran, with: greatclub}
  - turn: bran
  - {by: bran, attack: ogre, with: longsword}
  - {by: bran, attack: ogre, with: longsword}
  - turn: mage
  - {by: mage, move: [8, 4]}
  - {by: mage, cast: ice-storm, point: [1, 4]}
  - turn: mira
  - {by: mira, cast: magic-missile, targets: [ogre, mage, mage], responses: [{by: mage, cast: shield}]}

  - turn: vex
  - {by: vex, attack: ogre, with: shortbow}
  - {by: vex, do: hide, as: bonus}
  - turn: ilse
  - {by: ilse, cast: healing-word, targets: [mira]}
  - {by: ilse, cast: hold-person, targets: [mage], refused: bonus-action-spell}
  - {by: ilse, cast: sacred-flame, targets: [mage]}
  - turn: bran
  - {by: bran, move: [7, 4]}
  - {by: bran, attack: mage, with: longsword}
  - end: fight
    expect: {round: 3, ogre: {status: dead}, mage: {status: dead}}
