title: A rope trick shelters, a portal takes away, and trees are a short cut
combatants:
  mira:
    classes: {wizard: 20}
    hp: 20
    spells: [rope-trick, cure-wounds, transport-via-plants, teleportation-circle, tree-stride, dispel-magic]
    at: [0, 0]
  bron: {classes: {fighter: 1}, hp: 5, max_hp: 10, at: [0, 1]}
  orc: {monster: orc, classes: {wizard: 5}, side: foes, spells: [dispel-magic], at: [1, 2]}
order: [mira, bron, orc]
steps:
  - {by: mira, cast: rope-trick, point: [1, 0]}
  - {by: mira, use: enter-refuge}
  - {turn: bron}
  - {by: bron, use: enter-refuge, expect: {bron: {knows: {orc: seen}}, orc: {knows: {bron: located}}}}
  - {turn: orc}
  - {by: orc, use: enter-refuge, refused: not-available}
  - {by: orc, attack: bron, refused: total-cover}
  - {turn: mira}
  - {by: mira, cast: cure-wounds, targets: [bron], dice: {mira: {d8: 2}}, expect: {bron: {hp: 7}}}
  - {by: mira, use: leave-refuge, expect: {mira: {effects: [rope-trick]}}}
  - {turn: orc}
  - {by: orc, cast: dispel-magic, point: [1, 0], expect: {bron: {effects: []}}}
  - {turn: mira}
  - {by: mira, cast: transport-via-plants, point: [1, 1]}
  - {turn: bron}
  - {by: bron, use: enter-portal, expect: {bron: {effects: [sent-away]}}}
  - {turn: mira}
  - {by: mira, use: enter-portal, refused: not-available}
  - {by: mira, cast: tree-stride}
  - {by: mira, use: tree-stride, point: [50, 0], expect: {mira: {at: [50, 0], movement: 20}}}
  - {by: mira, use: tree-stride, point: [0, 0], refused: once-per-turn}
  - {turn: mira}
  - {by: mira, cast: teleportation-circle}
  - {wait: 1 minute}
  - {by: mira, use: enter-portal, expect: {mira: {knows: {orc: located}}}}
