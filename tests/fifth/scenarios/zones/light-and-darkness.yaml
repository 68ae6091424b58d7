title: Light, darkness and daylight put each other out by level
map: {light: dark}
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [light, darkness, daylight, dancing-lights, continual-flame], at: [0, 0]}
  orc: {hp: 50, at: [8, 0]}
  wolf: {hp: 50, at: [9, 0]}
  imp: {monster: imp, at: [0, 9]}
order: [mira, orc, wolf, imp]
steps:
  - {by: mira, cast: light, expect: {mira: {knows: {orc: seen, wolf: located}}}}
  - {by: mira, move: [1, 0], expect: {mira: {knows: {wolf: seen}}}}
  - {by: mira, dismiss: light, refused: no-action}
  - {turn: mira}
  - by: mira
    cast: darkness
    point: [9, 0]
    expect: {mira: {effects: [darkness], knows: {orc: located}}, imp: {knows: {orc: seen}}}
  - {turn: mira}
  - by: mira
    cast: daylight
    point: [0, 0]
    expect: {mira: {concentration: null, knows: {orc: seen}}}
  - {rest: short, expect: {mira: {knows: {orc: located}}}}
  - by: mira
    cast: dancing-lights
    path: [[5, 0], [3, 3]]
    expect: {mira: {knows: {orc: located}}}
  - by: mira
    use: dancing-lights
    path: [[6, 0], [2, 4]]
    expect: {mira: {knows: {orc: seen, wolf: located}}}
  - {turn: mira}
  - {by: mira, cast: continual-flame, expect: {mira: {knows: {wolf: seen}}}}
