title: Hurl Through Hell takes its target away until the end of the warlock's next turn
combatants:
  mor: {classes: {warlock: 14}, features: [hurl-through-hell]}
  foe: {hp: 50, ac: 10}
  imp: {hp: 50, ac: 10, type: fiend}
order: [mor, foe, imp]
steps:
  - {by: mor, attack: foe, responses: [{by: mor, use: hurl-through-hell}], dice: {mor: {d20: 10}}, expect: {foe: {hp: 49}}}
  - {turn: mor}
  - {by: mor, attack: foe, refused: total-cover}
  - {turn: foe, dice: {mor: {d10: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}}, expect: {foe: {hp: 29, effects: []}}}
  - {rest: long}
  - {by: mor, attack: imp, responses: [{by: mor, use: hurl-through-hell}], dice: {mor: {d20: 10}}}
  - {turn: mor}
  - {turn: foe, expect: {imp: {hp: 49, effects: []}}}
