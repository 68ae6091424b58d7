title: Wild Shape's limits, body and carried-over damage
combatants:
  fen: {classes: {druid: 4}, hp: 30, spells: [cure-wounds]}
  post: {hp: 100, ac: 10}
order: [fen, post]
steps:
  - {by: fen, use: wild-shape, choice: brown-bear, refused: wrong-creature}
  - {by: fen, use: wild-shape, choice: owl, refused: wrong-creature}
  - {by: fen, use: wild-shape, choice: black-bear, expect: {fen: {hp: 19, speed: 40, uses: {wild-shape: 1}}}}
  - {turn: fen}
  - {by: fen, cast: cure-wounds, refused: barred}
  - {by: fen, attack: post, with: bite, dice: {fen: {d20: 10, d6: 3}}, expect: {post: {hp: 95}}}
  - {damage: fen, portions: [24 fire], expect: {fen: {hp: 25, max_hp: 30, status: up, effects: []}}}
  - {turn: fen}
  - {by: fen, use: wild-shape, expect: {fen: {hp: 11}}}
  - {by: fen, use: end-wild-shape, expect: {fen: {hp: 25}}}
  - {turn: fen}
  - {by: fen, use: wild-shape, refused: no-uses}
  - {rest: short}
  - {by: fen, use: wild-shape}
  - {condition: fen, add: unconscious, expect: {fen: {hp: 25}}}
