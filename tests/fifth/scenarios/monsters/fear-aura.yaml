title: A pit fiend frightens its foes, unless it is incapacitated
combatants:
  fiend: {monster: pit-fiend}
  imp: {monster: imp}
  ann: {side: party, hp: 100}
order: [fiend, imp, ann]
steps:
  - {turn: ann, dice: {ann: {d20: 20}}, expect: {ann: {conditions: [frightened]}}}
  - {condition: fiend, add: stunned}
  - {turn: ann, expect: {ann: {conditions: []}}}
