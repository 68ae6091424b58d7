title: With one-roll, each dart deals the same and is a portion
options: {magic_missile: one-roll}
combatants:
  mage: {monster: mage}
  gate: {hp: 50, damage_threshold: 4, side: party}
order: [mage, gate]
steps:
  - {by: mage, cast: magic-missile, targets: [gate, gate, gate], dice: {mage: {d4: 2}}, expect: {gate: {hp: 50}}}
  - turn: mage
  - {by: mage, cast: magic-missile, targets: [gate, gate, gate], dice: {mage: {d4: 3}}, expect: {gate: {hp: 38}}}
