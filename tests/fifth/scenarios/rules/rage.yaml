title: A rage bars spells, ends concentration, and lapses after an idle turn
combatants:
  ann: {classes: {barbarian: 1, cleric: 1}, hp: 30, spells: [bless]}
  post: {hp: 50}
order: [ann, post]
steps:
  - {by: ann, cast: bless}
  - {damage: ann, portions: [1 fire], dice: {ann: {d20: 15, d4: 1}}}
  - {by: ann, use: rage, expect: {ann: {concentration: null}}}
  - {turn: ann, expect: {ann: {effects: [raging]}}}
  - {by: ann, cast: bless, refused: raging}
  - {by: ann, save: str, dc: 10, dice: {ann: {d20: [2, 12]}}, outcome: success}
  - {turn: post, expect: {ann: {effects: [], uses: {rage: 1}}}}
