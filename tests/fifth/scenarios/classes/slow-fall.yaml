title: Slow Fall takes 5 a level off a fall
combatants:
  oru: {classes: {monk: 4}, hp: 40, speed: {walk: 30, fly: 30}, at: [0, 0], height: 40}
order: [oru]
steps:
  - {condition: oru, add: prone, responses: [{by: oru, use: slow-fall}], dice: {gm: {d6: [6, 6, 6, 5]}}, expect: {oru: {hp: 37, height: 0}}}
