title: A lance is awkward up close, and a net is the only attack of its action
combatants:
  f: {classes: {fighter: 11}, hp: 10, weapons: [lance, net, whip, blowgun], at: [0, 0], abilities: {dex: 16}}
  p: {hp: 50, at: [1, 0]}
  q: {hp: 50, at: [0, 2]}
order: [f, p, q]
steps:
  - {by: f, attack: p, with: lance, dice: {f: {d20: [1, 1]}}}
  - {by: f, attack: q, with: lance, dice: {f: {d20: 1}}}
  - {by: f, attack: q, with: blowgun, dice: {f: {d20: [20, 20]}}, expect: {q: {hp: 46}}}
  - turn: f
  - {by: f, attack: q, with: net, dice: {f: {d20: [15, 15]}}, expect: {q: {conditions: [restrained]}}}
  - {by: f, attack: q, with: whip, refused: no-action}
  - turn: f
  - {by: f, attack: q, with: whip, dice: {f: {d20: [1, 1]}}}
  - {by: f, attack: q, with: net, refused: loading}
  - {by: f, attack: q, with: glaive, refused: not-available}
