title: A new rage ends the old one; a stat block's overridden AC includes its shield
combatants:
  h: {classes: {barbarian: 3}, features: [frenzy], hp: 40, facing: northeast}
  g: {monster: goblin, ac: 30}
order: [h, g]
expect: {g: {ac: 30}}
steps:
  - {by: h, use: rage, using: [frenzy]}
  - {by: h, attack: g, with: unarmed, dice: {h: {d20: 2}}}
  - turn: h
  - {by: h, use: rage, expect: {h: {effects: [raging], exhaustion: 1}}}
