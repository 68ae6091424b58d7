title: A spider's poison, but not its fangs, leaves its victim stable and paralysed
combatants:
  spider: {monster: giant-spider}
  ann: {side: party, classes: {fighter: 1}, hp: 8}
  bob: {side: party, classes: {fighter: 1}, hp: 4, max_hp: 40}
order: [spider, ann, bob]
steps:
  - by: spider
    attack: ann
    dice: {spider: {d20: 15, d8: [1, 4, 4]}, ann: {d20: 2}}
    expect: {ann: {hp: 0, status: stable, conditions: [unconscious, prone, poisoned, paralyzed]}}
  - {heal: ann, amount: 5, expect: {ann: {status: up, conditions: [prone, poisoned, paralyzed]}}}
  - turn: spider
  - by: spider
    attack: bob
    dice: {spider: {d20: 15, d8: [1, 1, 1]}, bob: {d20: 2}}
    expect: {bob: {status: dying, conditions: [unconscious, prone]}}
