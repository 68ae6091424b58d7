title: A familiar lends its eyes, delivers a touch, and waits in its pocket
map: {walls: [[[3, -2], [3, 3]]]}
combatants:
  mira: {classes: {wizard: 3}, abilities: {int: 16}, hp: 20, spells: [find-familiar, shocking-grasp, fire-bolt], at: [0, 0]}
  orc: {monster: orc, at: [5, 0]}
order: [mira, orc]
steps:
  - {by: mira, cast: find-familiar}
  - {wait: 1 hour}
  - {place: owl, at: [4, 0]}
  - {turn: mira, expect: {mira: {knows: {orc: located}}}}
  - {by: mira, use: familiar-eyes, expect: {mira: {knows: {orc: seen}, conditions: [blinded, deafened]}}}
  - {turn: mira, expect: {mira: {knows: {orc: located}, conditions: []}}}
  - {by: mira, cast: shocking-grasp, targets: [orc], refused: out-of-range}
  - {by: mira, cast: fire-bolt, targets: [orc], using: [familiar], refused: not-available}
  - by: mira
    cast: shocking-grasp
    targets: [orc]
    using: [familiar]
    dice: {mira: {d20: 15, d8: 4}}
    expect: {orc: {hp: 11}, owl: {reaction: false}}
  - {turn: mira}
  - {by: mira, use: pocket-familiar, expect: {orc: {knows: {owl: located}}}}
  - {turn: mira}
  - {by: mira, cast: shocking-grasp, targets: [orc], using: [familiar], refused: not-available}
  - {by: mira, use: recall-familiar, point: [0, 2], expect: {owl: {at: [0, 2]}, mira: {knows: {owl: seen}}}}
  - {damage: owl, portions: [5 fire]}
  - {turn: mira, expect: {mira: {effects: []}}}
