title: Spiritual Weapon has a place of its own, and moves 20 feet at a time
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [spiritual-weapon, bless], at: [0, 0]}
  orc: {hp: 50, at: [13, 0]}
  wolf: {hp: 50, at: [13, 9]}
order: [mira, orc, wolf]
steps:
  - {by: mira, cast: spiritual-weapon, targets: [orc], point: [5, 0], refused: out-of-range}
  - by: mira
    cast: spiritual-weapon
    targets: [orc]
    dice: {mira: {d20: 10, d8: 5}}
    expect: {orc: {hp: 41}, mira: {concentration: null}}
  - {by: mira, use: spiritual-weapon, targets: [orc], refused: no-bonus-action}
  - {turn: mira, expect: {mira: {bonus_actions: [spiritual-weapon]}}}
  - {by: mira, use: spiritual-weapon, targets: [wolf], refused: out-of-range}
  - {by: mira, use: spiritual-weapon, point: [12, 4], expect: {mira: {hp: 100}}}
  - {turn: mira}
  - by: mira
    use: spiritual-weapon
    targets: [wolf]
    dice: {mira: {d20: 20, d8: [1, 1]}}
    expect: {wolf: {hp: 44}}
  # It is not the casting of a spell.
  - {by: mira, cast: bless}
