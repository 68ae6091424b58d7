title: A berserker is reckless as its turn begins, and pays for it until the next
combatants:
  ann: {side: party, hp: 100}
  berserker: {monster: berserker}
order: [ann, berserker]
steps:
  - {turn: berserker, responses: [{by: berserker, use: reckless}]}
  - {by: berserker, attack: ann, dice: {berserker: {d20: [1, 15], d12: 1}}, outcome: hit}
  - turn: ann
  - {by: ann, attack: berserker, dice: {ann: {d20: [1, 15]}}, outcome: hit}
  - turn: berserker
  - {by: berserker, attack: ann, dice: {berserker: {d20: 1}}}
  - {by: berserker, use: reckless, refused: not-available}
