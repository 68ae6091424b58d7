title: A rakshasa ignores lesser spells, and a tarrasque may send one back
combatants:
  mage: {monster: mage, side: party}
  rakshasa: {monster: rakshasa}
  tarrasque: {monster: tarrasque}
order: [mage, rakshasa, tarrasque]
steps:
  - {by: mage, cast: fireball, targets: [rakshasa], expect: {rakshasa: {hp: 110}}}
  - turn: mage
  - by: mage
    cast: magic-missile
    targets: [tarrasque, tarrasque, tarrasque]
    dice: {tarrasque: {d6: 5}}
    expect: {tarrasque: {hp: 676}, mage: {hp: 40}}
  - turn: mage
  - by: mage
    cast: magic-missile
    targets: [tarrasque, tarrasque, tarrasque]
    dice: {tarrasque: {d6: 6}, mage: {d4: [1, 1, 1]}}
    expect: {tarrasque: {hp: 676}, mage: {hp: 34}}
