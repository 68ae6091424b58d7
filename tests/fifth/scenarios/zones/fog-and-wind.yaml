title: Fog grows with its slot, and wind clears it and pushes
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100, spells: [fog-cloud], at: [0, 0]}
  fern: {classes: {druid: 9}, spells: [gust-of-wind, wind-wall], at: [0, 2]}
  orc: {hp: 50, at: [5, 2]}
order: [mira, fern, orc]
steps:
  - {by: mira, cast: fog-cloud, point: [12, 2], expect: {mira: {knows: {orc: seen}}}}
  - {turn: mira}
  - {by: mira, cast: fog-cloud, slot: 2, point: [12, 2], expect: {mira: {knows: {orc: located}}}}
  - {turn: fern}
  - by: fern
    cast: gust-of-wind
    point: [6, 2]
    expect: {mira: {concentration: null, knows: {orc: seen}}}
  - {turn: orc, dice: {orc: {d20: 2}}, expect: {orc: {at: [8, 2]}}}
  - {by: orc, move: [7, 2], expect: {orc: {movement: 20}}}
  - {turn: fern}
  - {by: fern, move: [0, 6], expect: {orc: {inside: []}}}
  - {by: fern, use: gust-of-wind, point: [7, 3], expect: {orc: {inside: [gust-of-wind]}}}
