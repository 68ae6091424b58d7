title: A moonbeam is moved, a sphere is rolled, and a cloud drifts
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [moonbeam, flaming-sphere, cloudkill, call-lightning], at: [0, 0]}
  orc: {hp: 99, at: [10, 0]}
order: [mira, orc]
steps:
  - {by: mira, cast: moonbeam, point: [4, 0]}
  - {turn: mira}
  - {by: mira, use: moonbeam, point: [17, 0], refused: out-of-range}
  - {by: mira, use: moonbeam, point: [10, 0], expect: {orc: {hp: 99, inside: [moonbeam]}}}
  - {turn: mira, dice: {orc: {d20: 1}, mira: {d10: [4, 5]}}, expect: {orc: {hp: 90}}}
  - {by: mira, cast: flaming-sphere, point: [3, 0]}
  - by: mira
    use: flaming-sphere
    targets: [orc]
    dice: {orc: {d20: 1}, mira: {d6: [2, 3]}}
    expect: {orc: {hp: 85}}
  - {by: mira, dismiss: concentration}
  - {turn: mira}
  - {by: mira, cast: cloudkill, point: [5, 0]}
  - {turn: mira, expect: {orc: {inside: [cloudkill], hp: 85}}}
  - {by: mira, cast: call-lightning, choice: stormy, point: [5, 5]}
  - {turn: mira}
  - by: mira
    use: call-lightning
    point: [10, 0]
    dice: {orc: {d20: 1}, mira: {d10: [1, 1, 1, 1]}}
    expect: {orc: {hp: 81}}
  - turn: mira
  - {by: mira, cast: moonbeam, targets: [orc], expect: {orc: {inside: [moonbeam]}}}
  - {turn: mira, dice: {orc: {d20: 1}, mira: {d10: [1, 1]}}, expect: {orc: {hp: 79}}}
  - {by: mira, use: moonbeam, point: [5, 5], expect: {orc: {inside: []}}}
