title: Frenzy gives an attack from the next turn, and exhaustion at the end
combatants:
  ura: {classes: {barbarian: 3}, features: [frenzy], weapons: [greataxe]}
  post: {hp: 100, ac: 15}
order: [ura, post]
steps:
  - {by: ura, use: frenzy, refused: not-available}
  - {by: ura, use: rage, using: [frenzy], expect: {ura: {effects: [raging, frenzy]}}}
  - {by: ura, attack: post, dice: {ura: {d20: 2}}}
  - {turn: ura, expect: {ura: {bonus_actions: [frenzy, end-rage, rage]}}}
  - {by: ura, attack: post, as: bonus, dice: {ura: {d20: 15, d12: 4}}, expect: {post: {hp: 94}}}
  - {turn: ura}
  - {by: ura, use: end-rage, expect: {ura: {exhaustion: 1, effects: []}}}
  - {turn: ura}
  - {by: ura, use: rage, responses: [{by: ura, use: frenzy}], expect: {ura: {effects: [raging, frenzy]}}}
  - {turn: post, expect: {ura: {exhaustion: 2}}}
