title: A vampire's charm is tested only by harm from its own side
combatants:
  vampire: {monster: vampire}
  wolf: {monster: wolf}
  ann: {side: party, hp: 100}
order: [vampire, wolf, ann]
steps:
  - by: vampire
    use: charm
    targets: [ann]
    dice: {ann: {d20: 2}}
    expect: {ann: {conditions: [charmed]}}
  - {damage: ann, portions: [1 fire]}
  - turn: wolf
  - by: wolf
    attack: ann
    dice: {wolf: {d20: 15, d4: [1, 1]}, ann: {d20: [17, 17]}}
    expect: {ann: {conditions: []}}
