title: Sacred Weapon and Holy Nimbus
map: {light: dark}
combatants:
  ser: {classes: {paladin: 20}, abilities: {cha: 16}, features: [sacred-weapon, holy-nimbus], weapons: [longsword], at: [0, 0]}
  near: {hp: 50, ac: 19, immunities: [{types: [slashing], unless: magical}], at: [1, 0]}
  far: {classes: {wizard: 1}, side: foes, type: undead, hp: 50, spells: [sacred-flame], at: [7, 0]}
  kobold: {monster: kobold, hp: 50, at: [0, 1]}
order: [ser, near, far, kobold]
expect: {ser: {knows: {near: located}}}
steps:
  - {by: ser, use: sacred-weapon, with: unarmed, refused: needs-weapon}
  - {by: ser, use: sacred-weapon, expect: {ser: {knows: {near: seen}, uses: {channel-divinity: 0}}}}
  - {turn: ser}
  - {by: ser, attack: near, dice: {ser: {d20: 10, d8: [2, 3]}}, expect: {near: {hp: 45}}}
  - {by: ser, use: end-sacred-weapon, expect: {ser: {knows: {near: located}}}}
  - {turn: ser}
  - {by: ser, use: holy-nimbus}
  - {turn: far, expect: {near: {hp: 35}, far: {hp: 50}}}
  - {by: far, cast: sacred-flame, targets: [ser], dice: {ser: {d20: [2, 10]}}, outcome: success}
  - {turn: kobold}
  # Sunlight Sensitivity.
  - {by: kobold, check: perception, sense: sight, dice: {kobold: {d20: [2, 3]}}, expect: {kobold: {hp: 40}}}
