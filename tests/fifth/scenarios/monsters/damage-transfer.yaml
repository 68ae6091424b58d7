title: A cloaker that strikes with advantage blinds its victim, who shares its wounds
map: {light: dim}
combatants:
  cloaker: {monster: cloaker}
  ann: {side: party, hp: 100}
order: [cloaker, ann]
steps:
  - by: cloaker
    attack: ann
    roll: advantage
    dice: {cloaker: {d20: [15, 15], d6: [1, 1]}}
    expect: {ann: {hp: 95, conditions: [blinded]}}
  - {damage: cloaker, portions: [11 fire], expect: {cloaker: {hp: 73}, ann: {hp: 89}}}
  - {by: cloaker, use: let-go, expect: {ann: {conditions: []}, cloaker: {movement: 35}}}
  - {damage: cloaker, portions: [10 fire], expect: {cloaker: {hp: 63}, ann: {hp: 89}}}
