title: Who could see the rogue?
seed: rogue
map: {light: dark, walls: [[[4, 0], [4, 5]]]}
combatants:
  vex: {name: Vex, classes: {rogue: 3}, abilities: {dex: 16}, skills: [stealth], hp: 21, at: [2, 2]}
  guard: {monster: guard, at: [2, 6]}
  orc: {monster: orc, at: [0, 9]}
  wolf: {monster: wolf, at: [6, 1]}
order: [vex, guard, orc, wolf]
steps:
  - by: vex
    do: hide
    as: bonus
    dice: {vex: {d20: 8}}
    expect:
      guard: {knows: {vex: unknown}}
      orc: {knows: {vex: seen}}
      wolf: {knows: {vex: located}}
