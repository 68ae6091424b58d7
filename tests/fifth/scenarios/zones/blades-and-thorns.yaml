title: Blades give cover, and thorns cost four feet a foot
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [blade-barrier, wall-of-thorns], at: [0, 0]}
  scout: {hp: 99, weapons: [longbow], at: [4, 0]}
order: [mira, scout]
steps:
  - {by: mira, cast: blade-barrier, point: [3, 0]}
  - {turn: scout}
  - {by: scout, attack: mira, with: longbow, dice: {scout: {d20: 12}}, outcome: miss}
  - {turn: mira}
  - {by: mira, cast: wall-of-thorns, point: [3, 0], expect: {scout: {knows: {mira: located}}}}
  - {turn: scout}
  - by: scout
    move: [3, 0]
    dice: {scout: {d20: 1}, mira: {d8: [1, 1, 1, 1, 1, 1, 1]}}
    expect: {scout: {movement: 10}}
