title: With max-plus-roll, a critical hit is the dice's maximum and one roll
options: {critical_hits: max-plus-roll}
combatants:
  ann: {classes: {fighter: 1}, abilities: {str: 16}, hp: 10, weapons: [{item: greatsword, extra: 1d4 fire}]}
  post: {hp: 50}
order: [ann, post]
steps:
  - {by: ann, attack: post, dice: {ann: {d20: 20, d6: [1, 2], d4: 3}}, expect: {post: {hp: 25}}}
