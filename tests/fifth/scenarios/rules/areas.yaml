title: An area catches by its shape, and stops at a wall
map: {walls: [[[12, -9], [12, 9]]]}
combatants:
  ann: {classes: {wizard: 5}, hp: 30, spells: [fireball, burning-hands], at: [0, 0]}
  ahead: {hp: 50, at: [3, 1]}
  aside: {hp: 50, at: [1, 2]}
  inside: {hp: 50, at: [7, 0]}
  outside: {hp: 50, at: [5, 0]}
  walled: {hp: 50, at: [12, 0]}
order: [ann, ahead, aside, inside, outside, walled]
steps:
  - {by: ann, cast: fireball, refused: no-target}
  - {by: ann, cast: fireball, point: [14, 0], refused: total-cover}
  - {by: ann, cast: fireball, point: [-40, 0], refused: out-of-range}
  - by: ann
    cast: fireball
    point: [10, 0]
    dice: {ann: {d6: [1, 1, 1, 1, 1, 1, 1, 1]}, inside: {d20: 2}}
    expect: {inside: {hp: 42}, outside: {hp: 50}, walled: {hp: 50}}
  - turn: ann
  - {by: ann, cast: burning-hands, point: [4, 0], dice: {ann: {d6: [1, 1, 1]}, ahead: {d20: 2}}, expect: {ahead: {hp: 47}, aside: {hp: 50}, ann: {hp: 30}}}
