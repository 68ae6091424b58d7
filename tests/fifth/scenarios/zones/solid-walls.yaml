title: Walls of force, ice and stone stop what each of them stops
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [wall-of-force, wall-of-ice, wall-of-stone, fire-bolt, misty-step], at: [0, 0]}
  ogre: {monster: ogre, hp: 200, at: [3, 0]}
  orc: {hp: 50, at: [4, 3]}
order: [mira, ogre, orc]
steps:
  - by: mira
    cast: wall-of-force
    point: [4, 0]
    expect: {ogre: {at: [4, 0]}, mira: {knows: {ogre: seen}}}
  - {turn: orc}
  - {by: orc, move: [3, 3], refused: no-movement}
  - {turn: mira}
  - {by: mira, cast: fire-bolt, targets: [orc], refused: total-cover}
  - {by: mira, cast: misty-step, point: [6, 5], expect: {mira: {at: [6, 5]}}}
  - {by: mira, dismiss: wall-of-force}
  - {place: mira, at: [0, 0]}
  - {turn: mira}
  - by: mira
    cast: wall-of-ice
    slot: 7
    point: [5, 0]
    dice: {ogre: {d20: 1}, mira: {d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}
    expect: {ogre: {hp: 188, at: [5, 0]}, mira: {knows: {ogre: located}}}
  - {breach: wall-of-ice, at: [9, 9], refused: not-available}
  - {breach: wall-of-ice, at: [5, 4]}
  - {turn: orc}
  - by: orc
    move: [5, 3]
    dice: {orc: {d20: 1}, mira: {d6: [1, 1, 1, 1, 1, 1]}}
    expect: {orc: {hp: 44}}
  - {turn: mira}
  - by: mira
    cast: wall-of-stone
    path: [[2, -5], [2, 8]]
    expect: {mira: {knows: {orc: located}}}
  - rest: short
    expect: {mira: {concentration: null, effects: [wall-of-stone], knows: {orc: located}}}
