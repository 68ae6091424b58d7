title: Booming Blade's attack takes a two-handed grip, Great Weapon Master and metamagic
combatants:
  f: {classes: {fighter: 4, sorcerer: 3}, abilities: {str: 16}, features: [great-weapon-master, great-weapon-fighting, quickened-spell, savage-attacker], hp: 40, weapons: [greatsword, longsword], spells: [booming-blade, fire-bolt]}
  p: {hp: 200}
order: [f, p]
steps:
  - {by: f, cast: fire-bolt, targets: [p], using: [great-weapon-master], refused: not-available}
  - {by: f, cast: booming-blade, targets: [p], with: longsword, using: [great-weapon-master], refused: needs-heavy-weapon}
  - {by: f, cast: booming-blade, targets: [p], with: greatsword, using: [great-weapon-master, quickened-spell], dice: {f: {d20: 9, d6: [3, 3], d8: 1}}, expect: {p: {hp: 180}}}
  - {by: f, cast: booming-blade, targets: [p], with: longsword, two_handed: true, responses: [{by: f, use: great-weapon-fighting}], dice: {f: {d20: 9, d10: [1, 9], d8: 1}}, expect: {p: {hp: 167}}}
  - turn: f
  - {by: f, cast: booming-blade, targets: [p], with: greatsword, dice: {f: {d20: 20, d6: [3, 3, 3, 3], d8: [1, 1]}}}
  - {by: f, attack: p, with: greatsword, as: bonus, dice: {f: {d20: 1}}}
