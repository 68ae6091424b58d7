title: Agonizing Blast, Repelling Blast, Eldritch Spear and Devil's Sight
map: {light: dark}
combatants:
  mor: {classes: {warlock: 5}, abilities: {cha: 16}, features: [agonizing-blast, repelling-blast, eldritch-spear, devils-sight], spells: [eldritch-blast], at: [0, 0]}
  near: {hp: 50, ac: 10, at: [0, 4]}
  far: {hp: 50, ac: 10, at: [60, 0]}
order: [mor, near, far]
expect: {mor: {knows: {near: seen, far: located}}}
steps:
  - by: mor
    cast: eldritch-blast
    targets: [near, far]
    responses: [{by: mor, use: repelling-blast}]
    dice: {mor: {d20: [2, 10, 10], d10: [1, 2]}}
    expect: {near: {hp: 46, at: [0, 6]}, far: {hp: 45, at: [60, 0]}}
