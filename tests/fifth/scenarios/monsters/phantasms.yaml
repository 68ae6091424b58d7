title: A cloaker's duplicates draw attacks, until they are hit or the light is bright
map: {light: dim}
combatants:
  cloaker: {monster: cloaker}
  ann: {side: party, hp: 100}
order: [cloaker, ann]
steps:
  - {by: cloaker, use: phantasms}
  - turn: ann
  - {by: ann, attack: cloaker, dice: {ann: {d4: 2, d20: 12}}, outcome: miss}
  - turn: ann
  - {by: ann, attack: cloaker, dice: {ann: {d3: 1, d20: 12}}, outcome: hit}
  - map: {light: bright}
  - {turn: ann, expect: {cloaker: {effects: []}}}
