title: Pact slots stand beside the multiclass table, and each kind returns with its own rest
combatants:
  ann: {classes: {warlock: 3, sorcerer: 3, paladin: 3}, hp: 40, spells: [hold-person, mage-armor]}
  orc: {monster: orc}
order: [ann, orc]
expect: {ann: {slots: {1: 4, 2: 5, 3: 0}}}
steps:
  - {by: ann, cast: hold-person, targets: [orc], slot: 1, refused: no-slot}
  - {by: ann, cast: hold-person, targets: [orc], dice: {orc: {d20: 19}}, expect: {ann: {slots: {2: 4}}}}
  - turn: ann
  - {by: ann, cast: mage-armor, expect: {ann: {slots: {1: 3}}}}
  - {rest: short, expect: {ann: {slots: {1: 3, 2: 5}}}}
