title: With one-portion, a target's darts are one portion
options: {magic_missile: one-portion}
combatants:
  mage: {monster: mage}
  gate: {hp: 50, damage_threshold: 4, side: party}
  door: {hp: 50, damage_threshold: 4, side: party}
order: [mage, gate, door]
steps:
  - {by: mage, cast: magic-missile, targets: [gate, gate, door], dice: {mage: {d4: [1, 2, 2]}}, expect: {gate: {hp: 45}, door: {hp: 50}}}
