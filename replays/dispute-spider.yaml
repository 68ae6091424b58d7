title: Did the spider's critical bite call for one concentration save or two?
seed: spider
combatants:
  ilse:
    name: Ilse
    classes: {cleric: 6}
    abilities: {con: 14, wis: 16}
    hp: 45
    armor: chain-shirt
    spells: [bless]
  tor: {name: Tor, classes: {fighter: 6}, hp: 52}
  spider: {monster: giant-spider}
order: [ilse, spider, tor]
steps:
  - {by: ilse, cast: bless, targets: [tor]}
  - turn: spider
  - by: spider
    attack: ilse
    with: bite
    dice: {spider: {d20: 20, d8: [6, 3, 5, 7]}, ilse: {d20: [12, 4, 6]}}
    outcome: crit
    expect: {ilse: {hp: 21, concentration: null}}
