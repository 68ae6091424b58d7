title: The Draconic Bloodline
combatants:
  zia: {classes: {sorcerer: 18}, abilities: {cha: 16, dex: 12}, features: [draconic-bloodline, {dragon-ancestor: gold}], spells: [scorching-ray]}
  x: {hp: 50, ac: 10}
  y: {hp: 50}
order: [zia, x, y]
expect: {zia: {ac: 14, max_hp: 92}}
steps:
  - by: zia
    cast: scorching-ray
    targets: [x, x, x]
    responses: [{by: zia, use: elemental-affinity}]
    dice: {zia: {d20: [10, 10, 1], d6: [1, 1, 1, 1]}}
    expect: {x: {hp: 43}, zia: {uses: {sorcery-points: 17}}}
  - {damage: zia, portions: [10 fire], expect: {zia: {hp: 87}}}
  - {turn: zia}
  - {by: zia, use: dragon-wings}
  - {by: zia, move: 10, height: 10, expect: {zia: {height: 10}}}
  - {by: zia, use: draconic-presence, choice: awe, expect: {zia: {concentration: draconic-presence}}}
  - {turn: x, dice: {x: {d20: 16}}, expect: {x: {conditions: [charmed]}}}
  - {turn: y, dice: {y: {d20: 17}}}
  - {turn: y, expect: {y: {conditions: []}}}
  - {by: zia, dismiss: concentration, expect: {x: {conditions: []}}}
