title: An ally's Counterspell is kept for the foe's spell, and never foils its own side
combatants:
  m: {classes: {wizard: 5}, hp: 90, spells: [fire-bolt, counterspell]}
  l: {classes: {wizard: 5}, hp: 90, spells: [counterspell]}
  mage: {monster: mage}
order: [m, l, mage]
steps:
  - {by: m, cast: fire-bolt, targets: [mage], responses: [{by: mage, cast: counterspell}, {by: m, cast: counterspell}, {by: l, cast: counterspell, refused: not-offered}], dice: {m: {d20: 1}}}
  - turn: m
  - {by: m, cast: fire-bolt, targets: [mage], responses: [{by: mage, cast: counterspell, slot: 5}, {by: m, cast: counterspell}, {by: l, cast: counterspell}], dice: {m: {d20: [1, 1]}, l: {d20: 15}}, outcome: miss}
