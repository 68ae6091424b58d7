title: Responses to one moment are heard in the order listed, each with its own refusal
combatants:
  mage: {monster: mage}
  m: {classes: {wizard: 5}, hp: 90, spells: [counterspell], conditions: [blinded]}
  l: {classes: {wizard: 5}, hp: 90, spells: [counterspell]}
  n: {classes: {wizard: 4}, hp: 90, spells: [counterspell]}
order: [mage, m, l, n]
steps:
  - {by: mage, cast: fireball, targets: [m], responses: [{by: m, cast: counterspell, refused: must-see}, {by: n, cast: counterspell, refused: no-slot}, {by: l, cast: counterspell}], expect: {m: {hp: 90}}}
