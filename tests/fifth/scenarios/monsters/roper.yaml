title: A roper reels in what its tendril holds
combatants:
  roper: {monster: roper, at: [0, 0]}
  ann: {side: party, hp: 100, at: [9, 0]}
order: [roper, ann]
steps:
  - {by: roper, attack: ann, with: tendril, as: multiattack, dice: {roper: {d20: 15}}}
  - {by: roper, use: reel, expect: {ann: {at: [4, 0], conditions: [grappled, restrained]}}}
  - turn: ann
  - {by: ann, use: break-tendril, dice: {ann: {d20: [15, 15]}}, expect: {ann: {conditions: []}}}
