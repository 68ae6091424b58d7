title: Shapechangers may be in another shape as the fight begins
seed: 1
combatants:
  mimic: {monster: mimic, features: [{begins-as: object}]}
  wolf: {monster: werewolf, features: [{begins-as: wolf}]}
  ila: {classes: {druid: 2}, hp: 15, features: [{begins-as: panther}]}
order: [mimic, wolf, ila]
expect: {wolf: {ac: 12}, ila: {hp: 13, uses: {wild-shape: 1}}}
steps:
  - {by: mimic, attack: ila, with: pseudopod, dice: {mimic: {d20: 15, d8: 1}}, expect: {ila: {conditions: [grappled]}}}
  - turn: wolf
  - {by: wolf, attack: ila, with: claws, refused: not-available}
  - {by: wolf, use: shapechanger, choice: true-form, expect: {wolf: {ac: 11}}}
