title: With one-portion, the dice are still rolled dart by dart
options: {magic_missile: one-portion}
combatants:
  mage: {monster: mage}
  a: {hp: 100, side: party}
  b: {hp: 100, side: party}
order: [mage, a, b]
steps:
  - {by: mage, cast: magic-missile, targets: [a, b, a], dice: {mage: {d4: [1, 2, 4]}}, expect: {a: {hp: 93}, b: {hp: 97}}}
