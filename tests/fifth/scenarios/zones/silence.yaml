title: Silence deafens, stops thunder and stops verbal spells
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [silence, pass-without-trace, holy-aura], at: [0, 0]}
  mage: {monster: mage, at: [10, 0]}
  bran: {side: party, hp: 30, at: [6, 0]}
  zombie: {monster: zombie, at: [6, 1]}
order: [mira, mage, bran, zombie]
steps:
  - by: mira
    cast: silence
    point: [12, 0]
    expect: {mage: {conditions: [deafened]}, bran: {conditions: []}}
  - {damage: mage, portions: [9 thunder], expect: {mage: {hp: 40}}}
  - {turn: mage}
  - {by: mage, cast: misty-step, point: [14, 0], refused: silenced}
  - {by: mage, move: [9, -5], expect: {mage: {conditions: []}}}
  - {turn: mira}
  - {by: mira, cast: pass-without-trace}
  - {check: stealth, by: bran, dc: 15, dice: {bran: {d20: 5}}, outcome: success}
  - {place: mira, at: [-1, 0]}
  - {check: stealth, by: bran, dc: 15, dice: {bran: {d20: 5}}, outcome: failure}
  - {place: mira, at: [0, 0]}
  - {turn: mira}
  - {by: mira, cast: holy-aura}
  - {save: wis, by: mira, dc: 15, dice: {mira: {d20: [1, 15]}}, outcome: success}
  - {turn: zombie}
  - by: zombie
    attack: bran
    dice: {zombie: {d20: [15, 15, 2], d6: 1}}
    expect: {zombie: {conditions: [blinded]}}
  - {by: mira, dismiss: holy-aura, expect: {zombie: {conditions: []}}}
