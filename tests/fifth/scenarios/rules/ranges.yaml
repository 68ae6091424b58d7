title: Long range, a foe close by and a creature in between each hinder a shot
combatants:
  ann: {classes: {fighter: 11}, hp: 10, weapons: [shortbow, light-crossbow], at: [0, 0]}
  near: {hp: 50, at: [0, 4]}
  behind: {hp: 50, at: [0, 8]}
  far: {hp: 50, at: [20, 0]}
  beyond: {hp: 50, at: [-70, 0]}
order: [ann, near, behind, far, beyond]
steps:
  - {by: ann, attack: beyond, refused: out-of-range}
  - {by: ann, attack: far, dice: {ann: {d20: [15, 2]}}, outcome: miss}
  - {by: ann, attack: behind, with: light-crossbow, dice: {ann: {d20: 7}}, outcome: miss}
  - {by: ann, attack: behind, with: light-crossbow, refused: loading}
  - {place: near, at: [1, 0]}
  - {by: ann, attack: behind, dice: {ann: {d20: [15, 2]}}, outcome: miss}
