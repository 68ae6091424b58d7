title: An area is dispelled where it lies, and a wall of force only by Disintegrate
combatants:
  mira: {classes: {wizard: 13}, spells: [web, wall-of-force, conjure-animals, symbol], at: [0, 0]}
  vex: {classes: {wizard: 13}, side: foes, spells: [dispel-magic, disintegrate], at: [10, 0]}
order: [mira, vex]
steps:
  - {by: mira, cast: web, point: [5, 5]}
  - turn: vex
  - {by: vex, cast: dispel-magic, point: [5, 5], expect: {mira: {concentration: null}}}
  - turn: mira
  - {by: mira, cast: wall-of-force, path: [[5, -3], [5, 3]]}
  - turn: vex
  - by: vex
    cast: dispel-magic
    slot: 5
    point: [5, 0]
    expect: {mira: {concentration: wall-of-force}}
  - turn: vex
  - {by: vex, cast: disintegrate, point: [5, 0], expect: {mira: {concentration: null}}}
  - turn: mira
  - {by: mira, cast: conjure-animals, amount: 2}
  - turn: vex
  - {by: vex, cast: dispel-magic, targets: [wolf-1]}
  - turn: mira
  - {by: mira, do: end-turn, expect: {turn: wolf-2}}
  - turn: mira
  - {by: mira, dismiss: concentration}
  - {by: mira, cast: symbol, choice: fear, point: [2, 0]}
  - {wait: 1 minute}
  - {place: mira, at: [-30, 0]}
  - {place: vex, at: [2, 0], dice: {vex: {d20: 1}}, expect: {vex: {conditions: [frightened]}}}
  - turn: vex
  - {by: vex, do: end-turn, dice: {vex: {d20: 19}}, expect: {vex: {at: [8, 0]}}}
