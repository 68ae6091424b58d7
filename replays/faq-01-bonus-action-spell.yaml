title: A bonus-action spell limits the whole turn, reactions included
combatants:
  ilya:
    classes: {cleric: 1, wizard: 5}
    abilities: {int: 16, wis: 14}
    hp: 12
    max_hp: 32
    spells: [healing-word, fire-bolt, fireball, counterspell]
  mage: {monster: mage}
order: [ilya, mage]
steps:
  # The mage counters Healing Word. Ilya may not counter back: that would be a second spell.
  - by: ilya
    cast: healing-word
    responses:
      - {by: mage, cast: counterspell}
      - {by: ilya, cast: counterspell, refused: bonus-action-spell}
    expect: {ilya: {hp: 12}}
  - {by: ilya, cast: fireball, targets: [mage], refused: bonus-action-spell}
  - {by: ilya, cast: fire-bolt, targets: [mage], dice: {ilya: {d20: 9, d10: [3, 4]}}, outcome: hit}
  # With no bonus-action spell in the turn, the same answer is legal.
  - turn: ilya
  - by: ilya
    cast: fireball
    targets: [mage]
    responses: [{by: mage, cast: counterspell}, {by: ilya, cast: counterspell}]
    dice: {ilya: {d6: [1, 2, 3, 4, 5, 6, 1, 2]}, mage: {d20: 4}}
    expect: {mage: {hp: 9}}
