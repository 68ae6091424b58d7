title: A halfling is lucky, brave and nimble, and a lightfoot hides behind others
map: {walls: [[[0, 0], [9, 0]], [[0, 1], [9, 1]]]}
combatants:
  pip: {classes: {rogue: 1}, race: lightfoot-halfling, at: [1, 0]}
  foe: {hp: 50, ac: 10, at: [2, 0]}
  ana: {classes: {fighter: 1}, at: [3, 0]}
order: [pip, foe, ana]
steps:
  - {by: pip, save: con, dc: 10, dice: {pip: {d20: [1, 10]}}, outcome: success}
  - {by: pip, save: con, dc: 10, dice: {pip: {d20: [1, 1]}}, outcome: failure}
  - {by: pip, save: con, dc: 10, roll: disadvantage, dice: {pip: {d20: [1, 10, 15]}}, outcome: success}
  - {by: pip, save: wis, against: frightened, dc: 10, dice: {pip: {d20: [2, 10]}}, outcome: success}
  - {by: pip, do: hide, refused: in-plain-sight}
  - {by: pip, move: [4, 0], expect: {pip: {movement: 0}}}
  - {by: pip, do: hide, dice: {pip: {d20: 15}}, expect: {foe: {knows: {pip: unknown}}}}
