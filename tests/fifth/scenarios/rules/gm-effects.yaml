title: The GM's own effects last some rounds, or until a save
combatants:
  ann: {classes: {fighter: 1}, hp: 10}
  orc: {monster: orc}
order: [ann, orc]
steps:
  - {effect: ann, name: warded, traits: [{ac: 2}], rounds: 2, expect: {ann: {ac: 12, effects: [warded]}}}
  - {effect: orc, name: spores, conditions: [poisoned], save_ends: con, dc: 14}
  - {turn: ann, dice: {orc: {d20: 10}}, expect: {ann: {ac: 12}, orc: {conditions: [poisoned]}}}
  - {turn: ann, dice: {orc: {d20: 11}}, expect: {ann: {ac: 10}, orc: {conditions: []}}}
  - {effect: ann, name: cursed, traits: [{disadvantage: save}]}
  - {effect: ann, remove: cursed, expect: {ann: {effects: []}}}
  - {effect: ann, remove: cursed, refused: not-available}
