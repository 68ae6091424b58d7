title: A dragon in another shape keeps its hit points and its Legendary Resistance
combatants:
  dragon: {monster: adult-gold-dragon}
  ann: {side: party, hp: 100}
order: [dragon, ann]
steps:
  - by: dragon
    use: change-shape
    choice: wolf
    expect: {dragon: {hp: 256, ac: 13, size: medium, uses: {legendary-resistance: 3}}}
  - turn: dragon
  - {by: dragon, use: fire-breath, targets: [ann], refused: not-available}
  - {by: dragon, use: change-shape, choice: ape, expect: {dragon: {ac: 12}}}
  - turn: dragon
  - {by: dragon, use: true-form, expect: {dragon: {ac: 19, size: huge}}}
