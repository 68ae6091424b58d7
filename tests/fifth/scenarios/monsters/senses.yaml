title: The eyeless see nothing beyond their blindsight, and a deaf bat has none
map: {light: dark}
combatants:
  grimlock: {monster: grimlock, at: [0, 0]}
  bat: {monster: bat, at: [0, 1]}
  ann: {side: party, hp: 100, at: [5, 0]}
  beetle: {monster: giant-fire-beetle, at: [12, 0]}
order: [grimlock, bat, ann, beetle]
steps:
  - condition: bat
    add: deafened
    expect: {bat: {knows: {ann: located}}, grimlock: {knows: {ann: seen, beetle: located}}}
  - condition: grimlock
    add: deafened
    expect: {grimlock: {knows: {ann: located, bat: seen}}, ann: {knows: {beetle: seen, bat: located}}}
