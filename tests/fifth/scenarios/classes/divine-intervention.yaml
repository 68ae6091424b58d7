title: Divine Intervention is tried once a day, and answered once a week
combatants:
  ila: {classes: {cleric: 10}}
order: [ila]
steps:
  - {by: ila, use: divine-intervention, dice: {ila: {d100: 11}}, expect: {ila: {effects: []}}}
  - {turn: ila}
  - {by: ila, use: divine-intervention, refused: no-uses}
  - {rest: long}
  - {by: ila, use: divine-intervention, dice: {ila: {d100: 10}}, expect: {ila: {effects: [deity-answered]}}}
  - {rest: long}
  - {by: ila, use: divine-intervention, refused: no-uses}
