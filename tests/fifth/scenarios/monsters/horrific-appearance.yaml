title: A sea hag frightens those who look, and her glare then fells them
combatants:
  hag: {monster: sea-hag}
  ann: {side: party, classes: {wizard: 1}, hp: 50}
  bob: {side: party, hp: 100}
order: [hag, ann, bob]
steps:
  - {turn: ann, dice: {ann: {d20: 2}}, expect: {ann: {conditions: [frightened]}}}
  - {turn: bob, dice: {ann: {d20: [20, 2]}}, responses: [{by: bob, use: avert-eyes}]}
  - {by: bob, attack: hag, dice: {bob: {d20: [20, 2]}}, outcome: miss}
  - turn: hag
  - {by: hag, use: death-glare, targets: [bob], refused: invalid-target}
  - by: hag
    use: death-glare
    targets: [ann]
    dice: {ann: {d20: 2}}
    expect: {ann: {hp: 0, status: dying}}
