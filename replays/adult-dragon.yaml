title: A party of level 10 against an adult red dragon
seed: ember-hall
map:
  walls:
    - [[4, 2], [4, 4]]
    - [[4, 11], [4, 13]]
combatants:
  tor:
    classes: {paladin: 10}
    race: dragonborn
    abilities: {str: 20, con: 14, cha: 18}
    features: [oath-of-devotion, dueling, {draconic-ancestry: gold}]
    armor: plate
    shield: true
    weapons: [{item: longsword, magic: 1}]
    spells: [bless]
    at: [6, 7]
  ilse:
    classes: {cleric: 10}
    race: hill-dwarf
    abilities: {str: 14, con: 16, wis: 20}
    features: [life-domain]
    armor: half-plate
    shield: true
    spells: [spirit-guardians, spiritual-weapon, mass-cure-wounds, healing-word, guiding-bolt]
    at: [5, 8]
  vex:
    classes: {rogue: 10}
    race: lightfoot-halfling
    abilities: {dex: 20, con: 14}
    features: [thief]
    expertise: [stealth]
    armor: studded-leather
    weapons: [{item: shortbow, magic: 1}]
    at: [5, 14]
  mira:
    classes: {wizard: 10}
    race: high-elf
    abilities: {dex: 14, con: 16, int: 20}
    features: [school-of-evocation]
    spells: [haste, cone-of-cold, lightning-bolt, hold-monster, magic-missile, shield]
    at: [5, 1]
  dragon: {monster: adult-red-dragon, at: [12, 6]}
order: [mira, dragon, tor, ilse, vex]
steps:
  - {by: vex, standing: all, order: always}
  - {by: dragon, standing: legendary-resistance, order: always}

  - {by: mira, cast: hold-monster, targets: [dragon]}
  - turn: dragon
  - {by: dragon, use: frightful-presence, as: multiattack}
  - {by: dragon, move: [7, 6]}
  - {by: dragon, attack: tor, with: bite, as: multiattack}
  - {by: dragon, attack: tor, with: claw, as: multiattack}
  - {by: dragon, attack: tor, with: claw, as: multiattack}
  - turn: tor
  - {by: tor, standing: divine-smite, order: always}
  - {by: tor, attack: dragon}
  - {by: tor, attack: dragon}
  - {turn: ilse, responses: [{by: dragon, use: tail-attack, targets: [ilse]}]}
  - {by: ilse, cast: spirit-guardians, slot: 5}
  - turn: vex
  - {by: vex, attack: dragon}
  - {turn: mira, responses: [{by: dragon, use: wing-attack}]}

  - {by: mira, cast: lightning-bolt, slot: 4, point: [8, 7]}
  - turn: dragon
  - {by: dragon, use: fire-breath, point: [0, 8]}
  - turn: tor
  - {by: tor, do: stand}
  - {by: tor, attack: dragon, responses: [{by: tor, use: divine-smite, slot: 3}]}
  - {by: tor, attack: dragon, outcome: miss}
  - turn: ilse
  - {by: ilse, do: stand}
  - {by: ilse, cast: mass-cure-wounds, targets: [tor, ilse]}
  - turn: vex
  - {by: vex, attack: dragon}
  - turn: mira

  - {by: mira, cast: cone-of-cold, point: [9, 7]}
  - turn: dragon
  - {by: dragon, attack: tor, with: bite, as: multiattack}
  - {by: dragon, attack: tor, with: claw, as: multiattack}
  - {by: dragon, attack: ilse, with: claw, as: multiattack, refused: out-of-range}
  - {by: dragon, attack: tor, with: claw, as: multiattack}
  - turn: tor
  - {turn: ilse, expect: {tor: {status: dying, death_saves: {successes: 1, failures: 2}}}}
  - {by: ilse, cast: healing-word, slot: 4, targets: [tor], expect: {tor: {status: up}}}
  - turn: vex
  - {by: vex, attack: dragon}
  - turn: mira

  - {by: mira, cast: magic-missile, slot: 4, targets: [dragon, dragon, dragon, dragon, dragon, dragon]}
  - turn: dragon
  - {by: dragon, move: [18, 6], height: 30, responses: [{by: tor, attack: dragon}]}
  - leave: dragon
  - end: fight
