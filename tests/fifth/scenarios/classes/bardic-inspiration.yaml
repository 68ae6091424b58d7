title: Bardic Inspiration, Font of Inspiration and Song of Rest
combatants:
  lio: {classes: {bard: 5}, abilities: {cha: 14}}
  ana: {classes: {fighter: 2}, hp: 1, max_hp: 30}
  post: {hp: 100, ac: 15}
order: [lio, ana, post]
steps:
  - {by: lio, use: bardic-inspiration, targets: [lio], refused: invalid-target}
  - {by: lio, use: bardic-inspiration, targets: [ana], expect: {lio: {uses: {bardic-inspiration: 1}}}}
  - {turn: lio}
  - {by: lio, use: bardic-inspiration, targets: [ana], refused: invalid-target}
  - {turn: ana}
  - {by: ana, save: wis, dc: 10, dice: {ana: {d20: 5}}, outcome: failure}
  - by: ana
    attack: post
    responses: [{by: ana, use: bardic-inspiration}]
    dice: {ana: {d20: 5, d8: 8}}
    outcome: hit
    expect: {ana: {effects: []}}
  - rest: short
    hit_dice: {ana: 2}
    dice: {ana: {d10: [3, 4]}, lio: {d6: 5}}
    expect: {ana: {hp: 13}, lio: {uses: {bardic-inspiration: 2}}}
