title: Gravity is reversed, and a prismatic wall is crossed
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [reverse-gravity, prismatic-wall], at: [0, 0]}
  orc: {hp: 199, at: [15, 0]}
order: [mira, orc]
steps:
  - by: mira
    cast: reverse-gravity
    point: [15, 0]
    dice: {orc: {d20: 1}}
    expect: {orc: {height: 100}}
  - {turn: orc}
  - {by: orc, move: [14, 0], refused: no-movement}
  - by: mira
    dismiss: concentration
    dice: {gm: {d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}
    expect: {orc: {hp: 189, height: 0, conditions: [prone]}}
  - {condition: orc, remove: prone}
  - {turn: mira}
  - {by: mira, cast: prismatic-wall, point: [10, 0], expect: {mira: {knows: {orc: located}}}}
  - {turn: orc}
  - {by: orc, move: [10, 0], dice: {orc: {d20: 1}}, expect: {orc: {conditions: [blinded]}}}
  - by: orc
    move: [9, 0]
    dice:
      orc: {d20: [1, 19, 19, 19, 19, 1, 19, 19]}
      mira:
        d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
          1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    expect: {orc: {hp: 159, conditions: [blinded, restrained]}}
  - {turn: mira, dice: {orc: {d20: 1}}}
  - {turn: mira, dice: {orc: {d20: 19}}}
  - {turn: mira, dice: {orc: {d20: 1}}, expect: {orc: {conditions: [blinded, restrained]}}}
  - {turn: mira, dice: {orc: {d20: 1}}, expect: {orc: {conditions: [blinded, petrified]}}}
