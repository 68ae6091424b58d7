title: A fire elemental sets alight those whom it walks over, until they are doused
combatants:
  fire: {monster: fire-elemental, at: [0, 0]}
  ann: {side: party, hp: 100, at: [2, 0]}
order: [fire, ann]
steps:
  - {by: fire, move: [2, 0], dice: {fire: {d10: 3}}, expect: {ann: {hp: 97}, fire: {at: [2, 0]}}}
  - {turn: ann, dice: {fire: {d10: 2}}, expect: {ann: {hp: 95}}}
  - {by: ann, use: douse, expect: {ann: {effects: []}}}
