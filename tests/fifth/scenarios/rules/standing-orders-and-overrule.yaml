title: A standing order answers for its holder, and the GM can allow a step or set its result
combatants:
  orc: {monster: orc}
  ann: {classes: {wizard: 1}, hp: 20, spells: [shield]}
order: [orc, ann]
steps:
  - {by: ann, standing: shield, order: always}
  - {by: orc, attack: ann, dice: {orc: {d20: 7}}, outcome: miss, expect: {ann: {slots: {1: 1}}}}
  - {by: orc, attack: ann, refused: no-action}
  - {by: orc, attack: ann, overrule: {reason: frenzy, outcome: hit}, dice: {orc: {d20: 2, d12: 1}}, expect: {ann: {hp: 16}}}
  - {undo: 2, expect: {ann: {hp: 20, ac: 10, slots: {1: 2}}}}
  - {redo: 1, expect: {ann: {hp: 16}}}
