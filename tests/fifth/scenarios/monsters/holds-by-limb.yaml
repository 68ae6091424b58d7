title: A crab holds two at most, and a salamander's tail cannot miss the one that it holds
combatants:
  crab: {monster: giant-crab}
  salamander: {monster: salamander}
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
  cy: {side: party, hp: 100}
order: [crab, salamander, ann, bob, cy]
steps:
  - {by: crab, attack: ann, dice: {crab: {d20: 15, d6: 1}}}
  - turn: crab
  - {by: crab, attack: bob, dice: {crab: {d20: 15, d6: 1}}, expect: {bob: {conditions: [grappled]}}}
  - turn: crab
  - {by: crab, attack: cy, dice: {crab: {d20: 15, d6: 1}}, expect: {cy: {hp: 98, conditions: []}}}
  - turn: salamander
  - by: salamander
    attack: cy
    with: tail
    dice: {salamander: {d20: 15, d6: [1, 1, 1, 1]}}
    expect: {cy: {hp: 90}}
  - turn: salamander
  - by: salamander
    attack: cy
    with: tail
    dice: {salamander: {d6: [1, 1, 1, 1]}}
    outcome: hit
    expect: {cy: {hp: 82}}
