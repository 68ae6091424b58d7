title: Lay on Hands heals from a pool, and cures
combatants:
  ser: {classes: {paladin: 4}}
  ana: {classes: {fighter: 1}, hp: 1, max_hp: 30, conditions: [poisoned]}
  bones: {monster: skeleton}
order: [ser, ana, bones]
steps:
  - {by: ser, use: lay-on-hands, targets: [bones], refused: invalid-target}
  - {by: ser, use: lay-on-hands, targets: [ana], amount: 21, refused: no-uses}
  - {by: ser, use: lay-on-hands, targets: [ana], amount: 4, expect: {ana: {hp: 5}, ser: {uses: {lay-on-hands: 16}}}}
  - {turn: ser}
  - {by: ser, use: lay-on-hands, targets: [ana], choice: disease, refused: invalid-target}
  - {by: ser, use: lay-on-hands, targets: [ana], choice: poison, expect: {ana: {hp: 5, conditions: []}}}
  - {turn: ser}
  - {by: ser, use: lay-on-hands, targets: [ana], expect: {ana: {hp: 16}, ser: {uses: {lay-on-hands: 0}}}}
