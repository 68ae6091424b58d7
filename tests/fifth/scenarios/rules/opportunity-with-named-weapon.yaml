title: An opportunity attack may name any melee weapon that reaches, and is told why not another
combatants:
  ida: {classes: {wizard: 1}, hp: 20, at: [3, 0]}
  dragon: {monster: young-red-dragon, at: [1, 0]}
  goblin: {monster: goblin, at: [2, -1]}
order: [ida, dragon, goblin]
steps:
  - by: ida
    move: [4, 0]
    responses:
      - {by: goblin, attack: ida, with: shortbow, refused: not-available}
      - {by: goblin, attack: ida, with: longsword, refused: not-available}
      - {by: goblin, attack: ida, with: scimitar}
      - {by: dragon, attack: ida, with: claw}
    dice: {goblin: {d20: 1}, dragon: {d20: 1}}
