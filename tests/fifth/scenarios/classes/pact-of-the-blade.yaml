title: Pact of the Blade, Thirsting Blade and Lifedrinker
combatants:
  mor: {classes: {warlock: 12}, abilities: {cha: 16}, features: [pact-of-the-blade, thirsting-blade, lifedrinker], weapons: [longsword, dagger]}
  ghost: {hp: 50, ac: 14, immunities: [{types: [slashing, piercing], unless: magical}]}
order: [mor, ghost]
steps:
  - {by: mor, attack: ghost, with: longsword, dice: {mor: {d20: 10, d8: 2}}, expect: {ghost: {hp: 45}}}
  - {by: mor, attack: ghost, with: dagger, refused: no-action}
  - {by: mor, attack: ghost, with: longsword, dice: {mor: {d20: 9}}, outcome: miss}
  - {turn: mor}
  - {by: mor, use: pact-of-the-blade, with: longbow, refused: needs-weapon}
  - {by: mor, use: pact-of-the-blade, with: greataxe}
  - {turn: mor}
  - {by: mor, attack: ghost, with: greataxe, dice: {mor: {d20: 10, d12: 2}}, expect: {ghost: {hp: 40}}}
  - {by: mor, attack: ghost, with: longsword, refused: no-action}
