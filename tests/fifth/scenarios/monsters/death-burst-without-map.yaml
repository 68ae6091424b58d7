title: With no map, a small burst catches those who are named
combatants:
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
  magmin: {monster: magmin}
order: [ann, bob, magmin]
steps:
  - damage: magmin
    portions: [99 force]
    responses: [{by: magmin, use: death-burst, targets: [ann]}]
    dice: {magmin: {d6: [3, 3]}, ann: {d20: 2}}
    expect: {ann: {hp: 94}, bob: {hp: 100}}
