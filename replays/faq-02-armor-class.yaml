title: One base AC is chosen, and bonuses add to it
combatants:
  zoya: {classes: {wizard: 1, cleric: 1}, hp: 12, spells: [mage-armor, shield-of-faith]}
  tuk: {classes: {monk: 1, fighter: 1}, race: tortle, abilities: {dex: 16, wis: 12}, features: [defense], hp: 16}
  gleb: {classes: {fighter: 1}, abilities: {dex: 12}, armor: scale-mail, features: [defense], hp: 11}
order: [zoya, tuk, gleb]
# Defense adds nothing to a shell, which is not worn.
expect: {tuk: {ac: 17, ac_bases: [13, 14, 17]}, gleb: {ac: 16}}
steps:
  - {by: zoya, cast: mage-armor, targets: [gleb], refused: wearing-armor}
  - {by: zoya, cast: mage-armor, targets: [tuk], expect: {tuk: {ac: 17, ac_bases: [13, 14, 16, 17]}}}
  - turn: zoya
  - {by: zoya, cast: shield-of-faith, targets: [tuk], expect: {tuk: {ac: 19}}}
