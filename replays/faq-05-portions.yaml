title: Extra damage is doubled and makes one save; a separate portion is neither
combatants:
  vera: {classes: {cleric: 5}, abilities: {con: 14}, hp: 70, spells: [bless]}
  spider: {monster: giant-spider}
  bandit: {classes: {fighter: 1}, side: foes, hp: 11, weapons: [{item: mace, id: brand, extra: 2d6 fire}]}
order: [vera, spider, bandit]
steps:
  - {by: vera, cast: bless, targets: [spider]}
  - turn: spider
  # The bite's dice are doubled and the poison's are not. Vera rolls concentration, the poison
  # save, then concentration again.
  - by: spider
    attack: vera
    with: bite
    dice: {spider: {d20: 20, d4: 1, d8: [3, 5, 6, 2]}, vera: {d20: [9, 4, 11]}}
    expect: {vera: {hp: 51, concentration: bless}}
  - turn: bandit
  # One portion of 26, so one save against DC 13.
  - by: bandit
    attack: vera
    with: brand
    dice: {bandit: {d20: 20, d6: [4, 4, 5, 5, 4, 4]}, vera: {d20: 10}}
    expect: {vera: {hp: 25, concentration: null}}
