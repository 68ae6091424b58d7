title: A troll heals, even from 0, unless it was burned
combatants:
  ann: {side: party, hp: 100}
  troll: {monster: troll}
order: [ann, troll]
steps:
  - {damage: troll, portions: [30 slashing]}
  - {turn: troll, expect: {troll: {hp: 64}}}
  - {damage: troll, portions: [4 fire]}
  - {turn: troll, expect: {troll: {hp: 60}}}
  - {damage: troll, portions: [70 slashing], expect: {troll: {hp: 0}}}
  - {damage: troll, portions: [200 slashing]}
  - {turn: troll, expect: {troll: {hp: 10, status: up}}}
  - {damage: troll, portions: [10 slashing, 1 acid]}
  - turn: ann
  - {by: ann, do: end-turn, expect: {troll: {status: dead}}}
