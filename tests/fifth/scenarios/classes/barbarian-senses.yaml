title: Danger Sense, Fast Movement, Feral Instinct and Indomitable Might
combatants:
  ura: {classes: {barbarian: 18}, abilities: {str: 20}, surprised: true}
  clad: {classes: {fighter: 1, barbarian: 5}, abilities: {str: 16}, armor: plate}
dice: {ura: {d20: [3, 15]}, clad: {d20: 10}}
expect: {turn: ura, ura: {speed: 40, initiative: 15}, clad: {speed: 30}}
steps:
  - {by: ura, do: dodge, refused: surprised}
  - {by: ura, use: rage, expect: {ura: {effects: [raging]}}}
  - {by: ura, do: dash, expect: {ura: {movement: 80}}}
  - {by: ura, save: dex, dc: 15, dice: {ura: {d20: [2, 15]}}, outcome: success}
  - {condition: ura, add: deafened}
  - {by: ura, save: dex, dc: 15, dice: {ura: {d20: 2}}, outcome: failure}
  - {by: ura, check: athletics, dc: 20, dice: {ura: {d20: [1, 2]}}, outcome: success}
  - {by: ura, check: athletics, dc: 21, dice: {ura: {d20: [1, 2]}}, outcome: failure}
  # Persistent Rage: it has neither attacked nor been hurt.
  - {turn: clad, expect: {ura: {effects: [raging]}}}
