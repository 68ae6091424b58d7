title: Careful, Heightened and Empowered Spell
combatants:
  zia: {classes: {sorcerer: 10}, abilities: {cha: 14}, features: [careful-spell, heightened-spell, empowered-spell], spells: [burning-hands, fire-bolt]}
  a: {hp: 50, side: party}
  b: {hp: 50, side: party}
  c: {hp: 50, side: party}
  x: {hp: 50}
  y: {hp: 50}
order: [zia, a, b, c, x, y]
steps:
  - {by: zia, cast: fire-bolt, targets: [x], using: [careful-spell], refused: not-available}
  - {by: zia, cast: burning-hands, targets: [x], using: [careful-spell, heightened-spell], refused: not-available}
  - by: zia
    cast: burning-hands
    targets: [x, a, b, c]
    using: [careful-spell]
    dice: {x: {d20: 2}, c: {d20: 2}, zia: {d6: [2, 2, 2]}}
    expect: {a: {hp: 47}, b: {hp: 47}, c: {hp: 44}, x: {hp: 44}}
  - {turn: zia}
  - by: zia
    cast: burning-hands
    targets: [x, y]
    using: [heightened-spell]
    responses: [{by: zia, use: empowered-spell}]
    dice: {x: {d20: [19, 2]}, y: {d20: 19}, zia: {d6: [1, 2, 1, 6, 6]}}
    expect: {x: {hp: 30}, y: {hp: 43}, zia: {uses: {sorcery-points: 5}}}
  - {turn: zia}
  - by: zia
    cast: fire-bolt
    targets: [y]
    using: [empowered-spell]
    dice: {zia: {d20: 15, d10: [9, 1, 3]}}
    expect: {y: {hp: 31}, zia: {uses: {sorcery-points: 4}}}
