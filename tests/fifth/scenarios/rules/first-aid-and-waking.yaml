title: First aid stabilises, a blow can knock out, and the stable wake after 1d4 hours of rest
combatants:
  ann: {classes: {fighter: 2}, hp: 20, weapons: [mace]}
  bo: {classes: {fighter: 1}, hp: 0, max_hp: 12}
  goblin: {monster: goblin, hp: 1}
order: [ann, bo, goblin]
expect: {bo: {status: dying, conditions: [unconscious, prone]}}
steps:
  - {by: ann, do: stabilize, targets: [bo], dice: {ann: {d20: 10}}, expect: {bo: {status: stable}}}
  - {by: ann, use: action-surge}
  - {by: ann, attack: goblin, knock_out: true, dice: {ann: {d20: 15, d6: 6}}, expect: {goblin: {status: stable}}}
  - {rest: short, hit_dice: {ann: 3}, refused: no-uses}
  - {rest: short, dice: {bo: {d4: 1}, goblin: {d4: 2}}, expect: {round: 2, turn: ann, bo: {hp: 1}, goblin: {hp: 0}, ann: {uses: {action-surge: 1}}}}
