title: Help gives one ally's next attack advantage, and lapses with the helper's next turn
combatants:
  ann: {classes: {fighter: 1}, hp: 10}
  bo: {classes: {fighter: 5}, hp: 40, weapons: [mace]}
  post: {hp: 50}
order: [ann, bo, post]
steps:
  - {by: ann, do: help, refused: no-target}
  - {by: ann, do: help, targets: [post]}
  - turn: bo
  - {by: bo, attack: post, dice: {bo: {d20: [2, 12], d6: 1}}, outcome: hit}
  - {by: bo, attack: post, dice: {bo: {d20: 2}}, outcome: miss}
  - turn: ann
  - {by: ann, do: help, targets: [bo]}
  - {by: bo, check: athletics, dc: 10, dice: {bo: {d20: [2, 12]}}, outcome: success}
  - {by: bo, check: athletics, dc: 10, dice: {bo: {d20: 2}}, outcome: failure}
  - turn: ann
  - {by: ann, do: help, targets: [post]}
  - {turn: ann, expect: {post: {effects: []}}}
