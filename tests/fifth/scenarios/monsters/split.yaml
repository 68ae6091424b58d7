title: A pudding that is cut may split, down to a small size
combatants:
  pudding: {monster: black-pudding, at: [0, 0]}
order: [pudding]
steps:
  - damage: pudding
    portions: [5 slashing]
    responses: [{by: pudding, use: split}]
    expect: {pudding: {hp: 42, size: medium}, pudding-2: {hp: 42, size: medium}}
  - damage: pudding-2
    portions: [5 lightning]
    responses: [{by: pudding-2, use: split}]
    expect: {pudding-2: {size: small}}
  - turn: pudding-2
  - damage: pudding-2
    portions: [5 lightning]
    responses: [{by: pudding-2, use: split, refused: not-available}]
