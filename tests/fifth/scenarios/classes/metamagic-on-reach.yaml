title: Distant, Twinned, Extended and Subtle Spell
combatants:
  zia: {classes: {sorcerer: 10}, features: [distant-spell, twinned-spell, extended-spell, subtle-spell], spells: [mage-armor, magic-missile, hold-person, fire-bolt], at: [0, 0]}
  ana: {hp: 50, side: party, at: [6, 0]}
  x: {hp: 50, at: [0, 5]}
  mage: {classes: {wizard: 5}, side: foes, hp: 50, spells: [counterspell], at: [5, 5]}
order: [zia, ana, x, mage]
steps:
  - {by: zia, cast: mage-armor, targets: [ana], refused: out-of-range}
  - {by: zia, cast: mage-armor, targets: [ana], using: [distant-spell], expect: {ana: {ac: 13}}}
  - {turn: zia}
  - {by: zia, cast: magic-missile, targets: [x], using: [twinned-spell], refused: not-available}
  - by: zia
    cast: fire-bolt
    targets: [x, mage]
    using: [twinned-spell]
    dice: {zia: {d20: [15, 15], d10: [1, 1, 2, 2]}}
    expect: {x: {hp: 48}, mage: {hp: 46}, zia: {uses: {sorcery-points: 8}}}
  - {turn: zia}
  - {by: zia, cast: fire-bolt, targets: [x], using: [subtle-spell], responses: [{by: mage, cast: counterspell, refused: not-offered}], dice: {zia: {d20: 2}}}
  - {turn: zia}
  - {by: zia, cast: fire-bolt, targets: [x], using: [extended-spell], refused: not-available}
  - {by: zia, cast: mage-armor, using: [extended-spell]}
  - {rest: long, expect: {zia: {ac: 13}, ana: {ac: 10}}}
  - {rest: long, expect: {zia: {ac: 10}}}
