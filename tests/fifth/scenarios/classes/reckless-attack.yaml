title: Reckless Attack, declared in each of its three ways
combatants:
  ura: {classes: {barbarian: 5}, abilities: {str: 16}, weapons: [greataxe]}
  post: {hp: 100, ac: 15}
order: [ura, post]
steps:
  - {by: ura, attack: post, using: [reckless-attack], dice: {ura: {d20: [2, 9], d12: 5}}, outcome: hit}
  - {by: ura, attack: post, dice: {ura: {d20: [2, 3]}}, outcome: miss}
  - {turn: post}
  - {by: post, attack: ura, dice: {post: {d20: [2, 8]}}, outcome: hit}
  - {turn: ura, expect: {ura: {effects: []}}}
  - {by: ura, attack: post, dice: {ura: {d20: 2}}}
  - {by: ura, attack: post, using: [reckless-attack], refused: not-available}
  - {by: ura, use: reckless-attack, refused: not-available}
  - {turn: ura}
  - {by: ura, use: reckless-attack}
  - {by: ura, attack: post, dice: {ura: {d20: [2, 3]}}}
  - {turn: ura}
  - by: ura
    attack: post
    responses: [{by: ura, use: reckless-attack}]
    dice: {ura: {d20: [2, 3]}}
    expect: {ura: {effects: [reckless-attack]}}
