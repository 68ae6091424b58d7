title: When one Counterspell fails its check, an ally's may still stop the spell
combatants:
  mage: {monster: mage}
  m: {classes: {wizard: 7}, abilities: {int: 16}, hp: 90, spells: [counterspell, shield]}
  l: {classes: {bard: 6}, abilities: {cha: 16}, hp: 90, spells: [counterspell]}
order: [mage, m, l]
steps:
  - {by: mage, cast: cone-of-cold, targets: [m], responses: [{by: m, cast: counterspell}, {by: l, cast: counterspell}], dice: {m: {d20: 11}, l: {d20: 11}}, expect: {m: {hp: 90}, mage: {slots: {5: 0}}}}
  - turn: mage
  - {by: mage, cast: fireball, slot: 4, targets: [m], responses: [{by: m, cast: counterspell, slot: 4}, {by: l, cast: counterspell, refused: not-offered}], expect: {m: {hp: 90, slots: {4: 0}}, l: {slots: {3: 2}}}}
  - turn: mage
  - {by: mage, cast: fire-bolt, targets: [m], responses: [{by: m, cast: counterspell, slot: 4, refused: no-slot}, {by: m, cast: shield}], dice: {mage: {d20: 5}}, outcome: miss}
