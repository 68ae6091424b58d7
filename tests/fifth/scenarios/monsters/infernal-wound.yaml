title: A bearded devil's wound deepens with each hit, until it is stanched or healed by magic
combatants:
  devil: {monster: bearded-devil}
  ann: {side: party, hp: 100, classes: {cleric: 1}, spells: [cure-wounds]}
order: [devil, ann]
steps:
  - {by: devil, attack: ann, with: glaive, dice: {devil: {d20: 15, d10: 1}, ann: {d20: 2}}}
  - {turn: ann, dice: {devil: {d10: 5}}, expect: {ann: {hp: 91}}}
  - turn: devil
  - {by: devil, attack: ann, with: glaive, dice: {devil: {d20: 15, d10: 1}}}
  - {turn: ann, dice: {devil: {d10: [1, 1]}}, expect: {ann: {hp: 85}}}
  - {by: ann, use: stanch, dice: {ann: {d20: 12}}, expect: {ann: {effects: []}}}
  - turn: devil
  - {by: devil, attack: ann, with: glaive, dice: {devil: {d20: 15, d10: 1}, ann: {d20: 2}}}
  - {turn: ann, dice: {devil: {d10: 1}}}
  - {by: ann, cast: cure-wounds, targets: [ann], dice: {ann: {d8: 1}}, expect: {ann: {effects: []}}}
