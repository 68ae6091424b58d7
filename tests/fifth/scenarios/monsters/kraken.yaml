title: A kraken slips a hold, and swallows whom it holds
combatants:
  kraken: {monster: kraken}
  ann: {side: party, hp: 100}
order: [kraken, ann]
steps:
  - {condition: kraken, add: restrained}
  - {by: kraken, use: freedom-of-movement, expect: {kraken: {conditions: []}}}
  - {by: kraken, attack: ann, with: tentacle, dice: {kraken: {d20: 10, d6: [1, 1, 1]}}}
  - turn: kraken
  - by: kraken
    attack: ann
    with: bite
    dice: {kraken: {d20: [10, 10], d8: [1, 1, 1]}}
    expect: {ann: {hp: 74, conditions: [blinded, restrained]}}
