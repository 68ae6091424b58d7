title: Curses, diseases and stone yield to the spells that cure them
combatants:
  mummy: {monster: mummy}
  dog: {monster: death-dog}
  gorgon: {monster: gorgon}
  ann: {side: party, hp: 100}
  cleric: {side: party, hp: 100, classes: {cleric: 9}, spells: [remove-curse, lesser-restoration, greater-restoration]}
order: [mummy, dog, gorgon, ann, cleric]
steps:
  - {by: mummy, attack: ann, dice: {mummy: {d20: 15, d6: [1, 1, 1, 1, 1]}, ann: {d20: 2}}}
  - turn: dog
  - by: dog
    attack: ann
    dice: {dog: {d20: 15, d6: 1}, ann: {d20: 2}}
    expect: {ann: {effects: [mummy-rot, wasting-disease]}}
  - turn: cleric
  - {by: cleric, cast: remove-curse, targets: [ann]}
  - turn: cleric
  - by: cleric
    cast: lesser-restoration
    targets: [ann]
    expect: {ann: {effects: [], conditions: []}}
  - turn: gorgon
  - {by: gorgon, use: petrifying-breath, targets: [ann], dice: {ann: {d20: 2}}}
  - {turn: cleric, dice: {ann: {d20: 2}}, expect: {ann: {conditions: [petrified]}}}
  - {by: cleric, cast: greater-restoration, targets: [ann], expect: {ann: {conditions: []}}}
