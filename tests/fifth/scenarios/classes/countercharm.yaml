title: Countercharm helps friends within 30 ft while the bard can perform
combatants:
  lio: {classes: {bard: 6}, at: [0, 0]}
  near: {classes: {fighter: 1}, at: [6, 0]}
  far: {classes: {fighter: 1}, at: [7, 0]}
order: [lio, near, far]
steps:
  - {by: lio, use: countercharm}
  - {by: near, save: wis, against: frightened, dc: 10, dice: {near: {d20: [2, 10]}}, outcome: success}
  - {by: near, save: wis, dc: 10, dice: {near: {d20: 2}}}
  - {by: far, save: wis, against: charmed, dc: 10, dice: {far: {d20: 2}}}
  - {condition: lio, add: stunned}
  - {by: near, save: wis, against: frightened, dc: 10, dice: {near: {d20: 2}}}
