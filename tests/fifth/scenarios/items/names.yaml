title: Equipment is named as a GM would name it, in either language
combatants:
  bran:
    classes: {fighter: 11}
    armor: mithral plate +1
    shield: +2 shield
    weapons: [+1 longsword, flame tongue scimitar, {item: rapier, enchantment: flame-tongue, id: ember}]
    items: [{item: potion-of-healing, count: 2}, healing potion, {item: wand-of-web, id: twig}]
  anya:
    classes: {ranger: 5}
    armor: {item: leather, magic: 1}
    weapons: [длинный лук +1]
    items: [зелье большого лечения, свиток опутывания, свиток лечения ран, {item: стрелы +2, count: 2}]
  oleg: {classes: {cleric: 1}, armor: адамантиновая кольчуга, shield: {magic: 1}, race: dwarf}
  ogre: {monster: ogre, hp: 200}
order: [bran, anya, oleg, ogre]
expect:
  bran: {ac: 23, speed: 30, uses: {potion-of-healing: 3, twig: 7}}
  anya: {ac: 12, uses: {"spell-scroll:cure-wounds": 1}}
  oleg: {ac: 19}
steps:
  - {by: bran, use: ember}
  - {by: bran, attack: ogre, with: ember, dice: {bran: {d20: 7, d8: 1, d6: [1, 1]}}, expect: {ogre: {hp: 197}}}
  - {by: bran, attack: ogre, with: flame-tongue, dice: {bran: {d20: 7, d6: 1}}, expect: {ogre: {hp: 196}}}
  - {by: bran, attack: ogre, with: longsword +1, dice: {bran: {d20: 6, d8: 1}}, expect: {ogre: {hp: 194}}}
  - turn: anya
  # The bow's bonus and the arrow's add up.
  - {by: anya, attack: ogre, using: [+2 arrow], dice: {anya: {d20: 5, d8: 1}}, expect: {ogre: {hp: 190}}}
  - {by: anya, attack: ogre, with: unarmed, using: [+2 arrow], refused: needs-weapon}
  - turn: bran
  - {by: bran, use: twig, refused: not-offered}
  - {by: bran, cast: web, from: twig, targets: [], expect: {bran: {uses: {twig: 6}}}}
