title: A newcomer rolls initiative; one who leaves takes its concentration and its turn with it
combatants:
  ann: {classes: {cleric: 1}, hp: 10, spells: [bless]}
  orc: {monster: orc}
dice: {ann: {d20: 18}, orc: {d20: 3}}
steps:
  - {join: {wolf: {monster: wolf}}, dice: {wolf: {d20: 10}}, expect: {wolf: {initiative: 12, hp: 11}}}
  - {join: {wolf: {monster: wolf}}, refused: not-available}
  - {by: ann, cast: bless, targets: [orc]}
  - {leave: ann, expect: {turn: wolf, orc: {effects: []}}}
  - {by: wolf, do: end-turn, expect: {turn: orc, round: 1}}
