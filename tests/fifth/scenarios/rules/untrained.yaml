title: Armour and weapons without proficiency, and a shield in the way
combatants:
  ann: {classes: {wizard: 1}, hp: 8, armor: plate, shield: true, weapons: [longsword, maul], spells: [fire-bolt]}
  post: {hp: 50}
order: [ann, post]
expect: {ann: {ac: 20, movement: 20}}
steps:
  - {by: ann, cast: fire-bolt, targets: [post], refused: armor-proficiency}
  - {by: ann, attack: post, with: maul, refused: needs-free-hand}
  - {by: ann, attack: post, with: longsword, two_handed: true, refused: needs-free-hand}
  - {by: ann, attack: post, with: longsword, dice: {ann: {d20: [20, 9]}}, outcome: miss}
