title: Stillness of Mind, Purity of Body, Diamond Soul, Empty Body and running up walls
combatants:
  oru: {classes: {monk: 18}, hp: 100, conditions: [charmed, frightened], at: [0, 0]}
order: [oru]
steps:
  - {by: oru, use: stillness-of-mind, choice: frightened, expect: {oru: {conditions: [charmed]}}}
  - {turn: oru}
  - {by: oru, use: stillness-of-mind, expect: {oru: {conditions: []}}}
  - {damage: oru, portions: [9 poison], expect: {oru: {hp: 100}}}
  - {by: oru, save: cha, dc: 16, responses: [{by: oru, use: diamond-soul}], dice: {oru: {d20: [9, 10]}}, outcome: success}
  - {turn: oru}
  - {by: oru, use: empty-body, expect: {oru: {conditions: [invisible], uses: {ki: 13}}}}
  - {damage: oru, portions: [10 fire + 10 force], expect: {oru: {hp: 85}}}
  - {by: oru, move: [0, 0], height: 30, mode: climb, expect: {oru: {height: 30, movement: 30}}}
  - {turn: oru}
  - {by: oru, use: astral-journey, expect: {oru: {uses: {ki: 5}}}}
