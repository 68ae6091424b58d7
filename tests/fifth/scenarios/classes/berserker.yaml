title: Mindless Rage, Intimidating Presence and Retaliation
combatants:
  ura: {classes: {barbarian: 14}, features: [path-of-the-berserker], hp: 50, weapons: [greataxe], conditions: [frightened], at: [0, 0]}
  foe: {hp: 100, ac: 10, at: [1, 0], speed: 90}
order: [ura, foe]
steps:
  - {by: ura, use: rage, expect: {ura: {conditions: []}}}
  - {condition: ura, add: charmed, expect: {ura: {conditions: []}}}
  - {by: ura, use: intimidating-presence, targets: [foe], dice: {foe: {d20: 12}}, expect: {foe: {conditions: [frightened]}}}
  - {turn: foe, expect: {ura: {conditions: [frightened]}}}
  - {condition: ura, remove: frightened}
  - by: foe
    attack: ura
    responses: [{by: ura, use: retaliation}]
    dice: {foe: {d20: [15, 15]}, ura: {d20: 10, d12: 7}}
    expect: {ura: {hp: 49, reaction: false}, foe: {hp: 93}}
  - {turn: ura}
  - {by: ura, use: intimidating-presence, targets: [foe]}
  - {turn: foe, expect: {foe: {conditions: [frightened]}}}
  - {by: foe, move: [14, 0]}
  - {turn: ura, expect: {foe: {conditions: []}}}
  - {place: foe, at: [1, 0]}
  - {by: ura, use: intimidating-presence, targets: [foe], dice: {foe: {d20: 13}}, outcome: success}
  - {turn: ura}
  - {by: ura, use: intimidating-presence, targets: [foe], expect: {foe: {conditions: []}}}
