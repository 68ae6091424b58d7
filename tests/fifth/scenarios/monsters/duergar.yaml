title: A duergar that enlarges is seen again, and doubles its dice
combatants:
  duergar: {monster: duergar}
  ann: {side: party, hp: 100}
order: [duergar, ann]
steps:
  - {by: duergar, use: invisibility, expect: {ann: {knows: {duergar: located}}}}
  - turn: duergar
  - {by: duergar, use: enlarge, expect: {duergar: {size: large, conditions: []}}}
  - turn: duergar
  - {by: duergar, attack: ann, dice: {duergar: {d20: 15, d8: [3, 3]}}, expect: {ann: {hp: 92}}}
