title: A stone giant catches a rock, and a treant batters a door with its trees
combatants:
  hill: {monster: hill-giant, side: party}
  stone: {monster: stone-giant}
  treant: {monster: treant}
  door: {side: party, hp: 100, type: object}
order: [hill, stone, treant, door]
steps:
  - by: hill
    attack: stone
    with: rock
    dice: {hill: {d20: 15, d10: [1, 1, 1]}, stone: {d20: 5}}
    responses: [{by: stone, use: rock-catching}]
    expect: {stone: {hp: 126, effects: []}}
  - turn: treant
  - {by: treant, attack: door, dice: {treant: {d20: 10, d6: [1, 1, 1]}}, expect: {door: {hp: 82}}}
  - turn: treant
  - {by: treant, use: animate-trees}
  - turn: treant-1
  - {by: treant-1, attack: door, with: rock, refused: not-available}
  - {damage: treant, portions: [999 force], expect: {turn: door}}
