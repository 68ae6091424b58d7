title: Each of a sphinx's roars is worse than the last
combatants:
  sphinx: {monster: androsphinx}
  ann: {side: party, hp: 100}
order: [sphinx, ann]
steps:
  - {by: sphinx, use: roar, dice: {ann: {d20: 2}}, expect: {ann: {conditions: [frightened]}}}
  - {turn: sphinx, dice: {ann: {d20: 20}}}
  - by: sphinx
    use: roar
    dice: {ann: {d20: 2}}
    expect: {ann: {conditions: [frightened, paralyzed, deafened]}}
  - {turn: sphinx, dice: {ann: {d20: 20}}}
  - {condition: ann, remove: deafened}
  - by: sphinx
    use: roar
    dice: {ann: {d20: 2}, sphinx: {d10: [1, 1, 1, 1, 1, 1, 1, 1]}}
    expect: {ann: {hp: 92, conditions: [prone]}}
  - turn: sphinx
  - {by: sphinx, use: roar, refused: no-uses}
