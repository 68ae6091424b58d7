title: The slowed have half their speed, one attack, and no bonus action beside an action
combatants:
  dragon: {monster: copper-dragon-wyrmling}
  ann: {side: party, hp: 100, classes: {fighter: 5}, weapons: [mace]}
order: [dragon, ann]
steps:
  - by: dragon
    use: slowing-breath
    targets: [ann]
    dice: {ann: {d20: 2}}
    expect: {ann: {speed: 15}}
  - turn: ann
  - {by: ann, attack: dragon, dice: {ann: {d20: 2}}}
  - {by: ann, attack: dragon, refused: no-action}
  - {by: ann, use: second-wind, refused: no-bonus-action}
  - {turn: dragon, dice: {ann: {d20: 20}, dragon: {d6: 1}}, expect: {ann: {speed: 30}}}
