title: The paladin's auras reach 10 ft while it is conscious, and don't add up
combatants:
  ser: {classes: {paladin: 10}, abilities: {cha: 16}, features: [aura-of-devotion], at: [0, 0]}
  squire: {classes: {paladin: 6}, at: [0, 1]}
  ana: {classes: {fighter: 1}, conditions: [frightened], at: [3, 0]}
  orc: {monster: orc, at: [1, 1]}
order: [ana, ser, squire, orc]
steps:
  - {by: ana, save: wis, dc: 11, dice: {ana: {d20: 10}}, outcome: failure}
  - {by: orc, save: wis, dc: 11, dice: {orc: {d20: 10}}, outcome: failure}
  - {by: ana, move: [2, 0], expect: {ana: {conditions: []}}}
  - {condition: ana, add: charmed, expect: {ana: {conditions: []}}}
  - {by: ana, save: wis, dc: 13, dice: {ana: {d20: 10}}, outcome: success}
  - {by: ana, save: wis, dc: 14, dice: {ana: {d20: 10}}, outcome: failure}
  - {condition: ser, add: unconscious, expect: {ana: {conditions: [frightened]}}}
  - {by: ana, save: wis, dc: 11, dice: {ana: {d20: 10}}, outcome: success}
  - {by: ana, save: wis, dc: 12, dice: {ana: {d20: 10}}, outcome: failure}
