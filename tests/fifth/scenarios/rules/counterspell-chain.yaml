title: Four Counterspells deep, the Fireball lands
combatants:
  a: {classes: {wizard: 5}, hp: 30, spells: [fireball, counterspell]}
  b: {classes: {wizard: 5}, hp: 30, spells: [counterspell]}
  x: {monster: mage}
  y: {monster: mage}
order: [a, b, x, y]
steps:
  - by: a
    cast: fireball
    targets: [x]
    responses:
      - {by: x, cast: counterspell}
      - {by: b, cast: counterspell}
      - {by: y, cast: counterspell}
      - {by: a, cast: counterspell}
    dice: {a: {d6: [1, 1, 1, 1, 1, 1, 1, 1]}, x: {d20: 1}}
    expect: {x: {hp: 32}, a: {slots: {3: 0}}, b: {reaction: false}, y: {reaction: false}}
