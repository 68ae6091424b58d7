title: In an antimagic field arms are plain, a ring is idle, and a conjured wolf winks out
combatants:
  mira: {classes: {wizard: 20}, hp: 100, spells: [antimagic-field], at: [0, 0]}
  bron:
    classes: {fighter: 5, druid: 5}
    side: foes
    hp: 50
    armor: {item: chain-mail, magic: 1}
    items: [{id: ring, traits: [{ac: 1}]}]
    weapons: [{item: longsword, magic: 2, extra: 1d6 fire}, {item: longbow, magic: 2}]
    spells: [conjure-animals]
    at: [1, 0]
order: [bron, mira]
steps:
  - {by: bron, cast: conjure-animals, amount: 1, point: [0, 2], expect: {bron: {ac: 18}}}
  - {turn: mira}
  - {by: mira, cast: antimagic-field, expect: {bron: {ac: 16}, mira: {knows: {wolf: located}}}}
  - {turn: bron}
  - {by: bron, attack: mira, with: longsword, dice: {bron: {d20: 5}}, outcome: miss}
  - {by: bron, attack: mira, with: longsword, dice: {bron: {d20: 6, d8: 3}, mira: {d20: 20}}, expect: {mira: {hp: 97}}}
  - {place: mira, at: [-6, 0], expect: {bron: {ac: 18}, mira: {knows: {wolf: seen}}}}
  - {turn: bron}
  - {by: bron, attack: mira, with: longbow, dice: {bron: {d20: 5}}, outcome: miss}
