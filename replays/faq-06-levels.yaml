title: Cantrips and proficiency follow the character; features follow the class
combatants:
  nika:
    classes: {rogue: 3, wizard: 2}
    abilities: {dex: 16, int: 14}
    hp: 28
    weapons: [shortbow]
    spells: [fire-bolt]
  ogre: {monster: ogre}
order: [nika, ogre]
expect: {nika: {proficiency: 3, slots: {1: 3}}}
steps:
  # Character level 5: two dice.
  - {by: nika, cast: fire-bolt, targets: [ogre], dice: {nika: {d20: 6, d10: [2, 8]}}, expect: {ogre: {hp: 49}}}
  - turn: nika
  # Rogue level 3: 2d6, not the 3d6 of level 5.
  - by: nika
    attack: ogre
    with: shortbow
    roll: advantage
    responses: [{by: nika, use: sneak-attack}]
    dice: {nika: {d20: [3, 9], d6: [1, 2, 3]}}
    expect: {ogre: {hp: 40}}
