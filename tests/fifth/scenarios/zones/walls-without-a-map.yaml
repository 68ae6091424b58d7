title: With no map, a solid wall parts those who are named from the rest
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [wall-of-force, wall-of-ice, fire-bolt]}
  orc: {monster: orc, hp: 50}
  wolf: {hp: 50}
order: [mira, orc, wolf]
steps:
  - {by: mira, cast: wall-of-force, targets: [orc], expect: {mira: {knows: {orc: seen}}}}
  - {turn: orc}
  - {by: orc, attack: mira, refused: total-cover}
  - {by: orc, move: 5, out_of: wall-of-force, refused: blocked}
  - {turn: mira}
  - by: mira
    cast: wall-of-ice
    targets: [orc]
    dice: {orc: {d20: 19}, mira: {d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}
    expect: {orc: {hp: 45, knows: {mira: located}}}
  - {breach: wall-of-ice, expect: {orc: {knows: {mira: seen}}}}
  - {turn: orc}
  - by: orc
    move: 5
    out_of: wall-of-ice
    dice: {orc: {d20: 1}, mira: {d6: [1, 1, 1, 1, 1]}}
    expect: {orc: {hp: 40}}
