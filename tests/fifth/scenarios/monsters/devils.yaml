title: A bearded devil among friends is fearless, barbs hurt a grappler, and a mask unnerves
combatants:
  bearded: {monster: bearded-devil}
  barbed: {monster: barbed-devil}
  chain: {monster: chain-devil}
  ann: {side: party, hp: 100}
order: [bearded, barbed, chain, ann]
steps:
  - {condition: bearded, add: frightened, expect: {bearded: {conditions: []}}}
  - turn: ann
    responses: [{by: chain, use: unnerving-mask}]
    dice: {ann: {d20: 2}}
    expect: {ann: {conditions: [frightened]}}
  - {by: ann, grapple: barbed, dice: {ann: {d20: [20, 20]}, barbed: {d20: 1}}}
  - {turn: barbed, dice: {barbed: {d10: 6}}, expect: {ann: {hp: 94, conditions: []}}}
