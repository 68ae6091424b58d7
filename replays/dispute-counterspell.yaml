title: May the cleric Counterspell after Healing Word?
seed: counterspell
combatants:
  ilse:
    name: Ilse
    classes: {cleric: 3, wizard: 5}
    abilities: {int: 14, wis: 16}
    hp: 40
    spells: [healing-word, counterspell]
  tor: {name: Tor, classes: {fighter: 8}, hp: 6, max_hp: 70}
  mage: {monster: mage}
order: [ilse, mage, tor]
steps:
  - by: ilse
    cast: healing-word
    targets: [tor]
    responses:
      - {by: mage, cast: counterspell}
      - {by: ilse, cast: counterspell, refused: bonus-action-spell}
    expect: {tor: {hp: 6}}
