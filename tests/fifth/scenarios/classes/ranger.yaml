title: Primeval Awareness, Hide in Plain Sight, Vanish, Feral Senses and Foe Slayer
combatants:
  ash: {classes: {ranger: 20}, abilities: {wis: 16}, features: [{favored-enemy: [undead]}]}
  ghost: {hp: 50, ac: 19, type: undead, conditions: [invisible]}
  post: {hp: 50, ac: 10}
order: [ash, ghost, post]
expect: {ash: {bonus_actions: [hide]}}
steps:
  - {by: ash, attack: ghost, responses: [{by: ash, use: foe-slayer}], dice: {ash: {d20: 10}}, outcome: hit, expect: {ghost: {hp: 49}}}
  - {by: ash, attack: ghost, responses: [{by: ash, use: foe-slayer, refused: once-per-turn}], dice: {ash: {d20: 10}}, outcome: miss}
  - {turn: ash}
  - {by: ash, attack: post, responses: [{by: ash, use: foe-slayer, refused: not-available}], dice: {ash: {d20: 10}}}
  - {by: ash, attack: ghost, responses: [{by: ash, use: foe-slayer, choice: damage}], dice: {ash: {d20: 15}}, expect: {ghost: {hp: 45}}}
  - {turn: ash}
  - {by: ash, use: primeval-awareness, slot: 2, expect: {ash: {slots: {2: 2}}}}
  - {turn: ash}
  - {by: ash, use: hide-in-plain-sight}
  - {by: ash, check: stealth, dc: 20, dice: {ash: {d20: 10}}, outcome: success}
  - {by: ash, move: 5}
  - {by: ash, check: stealth, dc: 11, dice: {ash: {d20: 10}}, outcome: failure}
