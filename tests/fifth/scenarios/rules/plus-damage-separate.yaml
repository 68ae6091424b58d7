title: With plus_damage separate, a stat block's plus damage is a portion that no critical hit doubles
options: {plus_damage: separate}
combatants:
  ann: {classes: {cleric: 1}, hp: 30, spells: [shield-of-faith]}
  snake: {monster: flying-snake}
order: [ann, snake]
steps:
  - {by: ann, cast: shield-of-faith}
  - turn: snake
  - {by: snake, attack: ann, dice: {snake: {d20: 20, d4: [1, 2, 3]}, ann: {d20: [10, 9]}}, expect: {ann: {hp: 23, concentration: null}}}
