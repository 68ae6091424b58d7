title: A paladin catches no disease, and cures one with 5 of its pool
combatants:
  ser: {classes: {paladin: 3}, hp: 50}
  ana: {classes: {fighter: 3}, hp: 50}
  otyugh: {monster: otyugh}
order: [otyugh, ser, ana]
steps:
  - {by: otyugh, attack: ser, with: bite, dice: {otyugh: {d20: 15, d8: [1, 1]}, ser: {d20: 2}}, expect: {ser: {conditions: []}}}
  - {turn: otyugh}
  - {by: otyugh, attack: ana, with: bite, dice: {otyugh: {d20: 15, d8: [1, 1]}, ana: {d20: 2}}, expect: {ana: {conditions: [poisoned]}}}
  - {turn: ser}
  - {by: ser, use: lay-on-hands, targets: [ana], choice: disease, amount: 7, expect: {ana: {conditions: [], hp: 47}, ser: {uses: {lay-on-hands: 8}}}}
