title: A mimic in object form sticks to what it hits, which is hard to escape
combatants:
  mimic: {monster: mimic}
  ann: {side: party, hp: 100}
order: [mimic, ann]
steps:
  - {by: mimic, use: shapechanger}
  - turn: mimic
  - by: mimic
    attack: ann
    dice: {mimic: {d20: 15, d8: 1}}
    expect: {ann: {conditions: [grappled]}}
  - turn: ann
  - {by: ann, do: escape, dice: {ann: {d20: [20, 12]}}, outcome: failure}
  - turn: mimic
  - {by: mimic, attack: ann, with: bite, dice: {mimic: {d20: [1, 15], d8: [1, 1]}}, outcome: hit}
