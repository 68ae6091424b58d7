title: The GM's total cover bars a shove, and gives no save against an area that has reached it
combatants:
  m: {classes: {wizard: 5}, hp: 10, spells: [fireball]}
  p: {hp: 100}
order: [m, p]
steps:
  - {by: m, shove: p, cover: total, refused: total-cover}
  - {by: m, cast: fireball, targets: [p], cover: total, dice: {m: {d6: [1, 1, 1, 1, 1, 1, 1, 1]}, p: {d20: 10}}, expect: {p: {hp: 92}}}
