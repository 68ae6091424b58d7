title: A weapon attack is not always an attack with a weapon
combatants:
  oleg:
    classes: {paladin: 5}
    abilities: {str: 18}
    features: [sharpshooter]
    hp: 44
    weapons: [spear]
    at: [0, 0]
  ogre: {monster: ogre, at: [1, 0]}
  orc: {monster: orc, at: [0, 9]}
order: [oleg, ogre, orc]
steps:
  # A fist makes a melee weapon attack, and has no weapon for the smite to work on.
  - by: oleg
    attack: ogre
    with: unarmed
    dice: {oleg: {d20: 12}}
    responses: [{by: oleg, use: divine-smite, refused: needs-weapon}]
    expect: {ogre: {hp: 54}, oleg: {slots: {1: 4}}}
  - {by: oleg, shove: ogre, effect: push, dice: {oleg: {d20: 15}, ogre: {d20: 6}}, expect: {ogre: {at: [2, 0]}}}
  - turn: oleg
  # A thrown spear makes a ranged weapon attack, and is no ranged weapon.
  - {by: oleg, attack: orc, with: spear, thrown: true, using: [sharpshooter], refused: needs-ranged-weapon}
  - {by: oleg, attack: orc, with: spear, thrown: true, dice: {oleg: {d20: 8, d6: 3}}, expect: {orc: {hp: 8}}}
