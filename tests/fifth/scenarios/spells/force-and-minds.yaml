title: A file of foes is pushed as one, force stops a ghost, and a broken mind drinks no potion
combatants:
  mira:
    classes: {wizard: 20}
    abilities: {int: 20}
    hp: 100
    spells: [thunderwave, wall-of-force, feeblemind, color-spray]
    at: [0, 0]
  near: {hp: 50, items: [potion-of-healing], at: [1, 0]}
  far: {hp: 50, at: [2, 0]}
  ghost: {monster: ghost, at: [0, 3]}
  grimlock: {monster: grimlock, hp: 5, at: [-1, 0]}
  rat: {monster: rat, hp: 6, at: [-2, 0]}
order: [mira, near, far, ghost, grimlock, rat]
steps:
  - by: mira
    cast: thunderwave
    targets: [near, far]
    dice: {mira: {d8: [1, 1]}, near: {d20: 1}, far: {d20: 1}}
    expect: {near: {at: [3, 0]}, far: {at: [4, 0]}}
  - {turn: mira}
  - by: mira
    cast: color-spray
    targets: [grimlock, rat]
    dice: {mira: {d10: [1, 1, 1, 1, 1, 1]}}
    expect: {rat: {conditions: [blinded]}}
  - {turn: mira}
  - {by: mira, cast: feeblemind, targets: [near], dice: {mira: {d6: [1, 1, 1, 1]}, near: {d20: 1}}}
  - {turn: near}
  - {by: near, use: potion-of-healing, refused: barred}
  - {turn: mira}
  - {by: mira, cast: wall-of-force, path: [[-10, 2], [10, 2]]}
  - {turn: ghost}
  - {by: ghost, move: [0, 1], refused: no-movement}
