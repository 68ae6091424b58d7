title: Each halving rounds down, and magic passes only the resistance that says so
combatants:
  mila: {classes: {wizard: 5}, abilities: {int: 16}, hp: 30, spells: [fireball], weapons: [{item: dagger, id: moon, magic: 0}]}
  specter: {monster: specter, hp: 40}
  ulf: {classes: {barbarian: 3}, side: foes, hp: 35}
order: [ulf, mila, specter]
steps:
  - {by: ulf, use: rage}
  - {by: ulf, attack: mila, with: unarmed, dice: {ulf: {d20: 2}}}
  - turn: mila
  # 27 becomes 13 for the save, then 6 for resistance.
  - by: mila
    cast: fireball
    targets: [specter]
    dice: {mila: {d6: [6, 5, 4, 3, 3, 2, 2, 2]}, specter: {d20: 15}}
    expect: {specter: {hp: 34}}
  - {damage: specter, portions: [9 piercing], magical: true, expect: {specter: {hp: 25}}}
  - {damage: ulf, portions: [9 piercing], magical: true, expect: {ulf: {hp: 31}}}
  - {damage: ulf, portions: [1 piercing + 3 fire], expect: {ulf: {hp: 28}}}
