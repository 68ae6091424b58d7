title: One whom a rakshasa has clawed gains nothing from a rest
combatants:
  rakshasa: {monster: rakshasa}
  ann: {classes: {fighter: 5}, hp: 40}
order: [rakshasa, ann]
steps:
  - {by: rakshasa, attack: ann, dice: {rakshasa: {d20: 15, d6: [4, 4]}}}
  - {rest: long, expect: {ann: {hp: 30}}}
