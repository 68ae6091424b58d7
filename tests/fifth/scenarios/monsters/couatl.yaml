title: A couatl's sleeper can be woken and stays poisoned, and the couatl casts in any shape
combatants:
  couatl: {monster: couatl}
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
order: [couatl, ann, bob]
steps:
  - {by: couatl, attack: ann, dice: {couatl: {d20: 15, d6: 1}, ann: {d20: 2}}}
  - turn: bob
  - {by: bob, use: wake, targets: [ann], expect: {ann: {conditions: [poisoned, prone]}}}
  - turn: couatl
  - {by: couatl, use: change-shape, choice: wolf, expect: {couatl: {hp: 97, ac: 13}}}
  - turn: couatl
  - {by: couatl, cast: bless, targets: [couatl], expect: {couatl: {concentration: bless}}}
