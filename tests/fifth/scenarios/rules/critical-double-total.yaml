title: With double-total, a critical hit doubles all of the portion before resistance
options: {critical_hits: double-total}
combatants:
  ann: {classes: {fighter: 1}, abilities: {str: 16}, hp: 10, weapons: [{item: greatsword, extra: 1d4 fire}]}
  post: {hp: 50, resistances: [fire]}
order: [ann, post]
steps:
  - {by: ann, attack: post, dice: {ann: {d20: 20, d6: [1, 2], d4: 3}}, expect: {post: {hp: 35}}}
