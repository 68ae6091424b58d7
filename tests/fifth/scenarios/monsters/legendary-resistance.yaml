title: Three failed saves a day may be made into successes
combatants:
  ann: {side: party, hp: 100, classes: {wizard: 9}, abilities: {int: 20}, spells: [fireball]}
  lich: {monster: lich}
order: [ann, lich]
steps:
  - save: dex
    by: lich
    dc: 15
    dice: {lich: {d20: 1}}
    responses: [{by: lich, use: legendary-resistance}]
    outcome: success
  - {save: dex, by: lich, dc: 15, dice: {lich: {d20: 1}}, outcome: failure}
  - save: dex
    by: lich
    dc: 15
    dice: {lich: {d20: 20}}
    responses: [{by: lich, use: legendary-resistance, refused: not-offered}]
  - by: ann
    cast: fireball
    targets: [lich]
    dice: {ann: {d6: [2, 2, 2, 2, 2, 2, 2, 2]}, lich: {d20: 1}}
    responses: [{by: lich, use: legendary-resistance}]
    expect: {lich: {hp: 127}}
  - save: dex
    by: lich
    dc: 15
    dice: {lich: {d20: 1}}
    responses: [{by: lich, use: legendary-resistance}]
  - save: dex
    by: lich
    dc: 15
    dice: {lich: {d20: 1}}
    responses: [{by: lich, use: legendary-resistance, refused: no-uses}]
    outcome: failure
