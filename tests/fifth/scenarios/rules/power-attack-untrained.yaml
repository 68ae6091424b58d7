title: Great Weapon Master asks for a heavy weapon, not for proficiency with it
combatants:
  ida: {classes: {wizard: 4}, features: [great-weapon-master], hp: 20, weapons: [maul]}
  post: {hp: 50}
order: [ida, post]
steps:
  - {by: ida, attack: post, with: maul, using: [great-weapon-master], dice: {ida: {d20: 15, d6: [1, 1]}}, expect: {post: {hp: 38}}}
