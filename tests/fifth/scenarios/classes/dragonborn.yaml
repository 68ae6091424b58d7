title: A dragonborn's breath and resistance follow its ancestry
combatants:
  kor: {classes: {fighter: 6}, race: dragonborn, abilities: {con: 14}, features: [{draconic-ancestry: blue}], hp: 50, at: [0, 0]}
  plain: {classes: {fighter: 1}, race: dragonborn, at: [0, 9]}
  far: {hp: 50, abilities: {dex: 12}, at: [6, 0]}
  near: {hp: 50, abilities: {dex: 20}, at: [0, 8]}
order: [kor, plain, far, near]
steps:
  - {by: kor, use: breath-weapon, targets: [far], dice: {far: {d20: 12}, kor: {d6: [2, 2, 2]}}, expect: {far: {hp: 47}}}
  - {damage: kor, portions: [10 lightning], expect: {kor: {hp: 45}}}
  - {turn: plain}
  - {by: plain, use: breath-weapon, targets: [far], refused: out-of-range}
  - {by: plain, use: breath-weapon, choice: white, targets: [near], dice: {near: {d20: 9}, plain: {d6: [2, 2]}}, expect: {near: {hp: 46}}}
  - {turn: kor}
  - {by: kor, use: breath-weapon, targets: [far], refused: no-uses}
