title: The Grappler has advantage on whom it holds, and can pin
combatants:
  ana: {classes: {fighter: 5}, features: [grappler]}
  foe: {hp: 50, ac: 30}
order: [ana, foe]
steps:
  - {by: ana, use: grappler, targets: [foe], refused: invalid-target}
  - {by: ana, grapple: foe, dice: {ana: {d20: 15}, foe: {d20: 2}}}
  - {by: ana, attack: foe, dice: {ana: {d20: [2, 3]}}}
  - {turn: ana}
  - {by: ana, use: grappler, dice: {ana: {d20: 15}, foe: {d20: 2}}, expect: {ana: {conditions: [restrained]}, foe: {conditions: [grappled, restrained]}}}
  - {turn: foe}
  - {by: foe, do: escape, dice: {ana: {d20: 2}, foe: {d20: 15}}, expect: {ana: {conditions: []}, foe: {conditions: []}}}
