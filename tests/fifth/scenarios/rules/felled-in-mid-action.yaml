title: One who drops to 0 between two attacks has lost the second, though healed
combatants:
  f: {classes: {fighter: 5}, hp: 5, max_hp: 50}
  p: {hp: 50}
order: [f, p]
steps:
  - {by: f, attack: p, with: unarmed, dice: {f: {d20: 1}}}
  - {damage: f, portions: [5 fire]}
  - {heal: f, amount: 5}
  - {by: f, attack: p, with: unarmed, refused: no-action}
