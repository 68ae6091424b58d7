title: A medusa's gaze works in two stages, or at once, or is avoided
combatants:
  medusa: {monster: medusa}
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
  cy: {side: party, hp: 100}
order: [medusa, ann, bob, cy]
steps:
  - {turn: ann, dice: {ann: {d20: 10}}, expect: {ann: {conditions: [restrained]}}}
  - {turn: bob, dice: {bob: {d20: 9}}, expect: {bob: {conditions: [petrified]}}}
  - turn: cy
    responses: [{by: cy, use: avert-eyes}]
    expect: {cy: {conditions: [], knows: {medusa: located}}}
  - by: cy
    use: look
    dice: {cy: {d20: 14}}
    expect: {cy: {conditions: [], knows: {medusa: seen}}}
  - {turn: ann, responses: [{by: ann, use: avert-eyes}]}
  - {turn: bob, dice: {ann: {d20: 13}}, expect: {ann: {conditions: [petrified]}}}
