title: A zombie saves to stay up, but not against radiance or a critical hit
combatants:
  ann: {side: party, hp: 100, weapons: [mace]}
  zed: {monster: zombie, hp: 1}
  zod: {monster: zombie, hp: 1}
  zud: {monster: zombie, hp: 1}
order: [ann, zed, zod, zud]
steps:
  - {damage: zed, portions: [5 slashing], dice: {zed: {d20: 7}}, expect: {zed: {hp: 1, status: up}}}
  - {damage: zed, portions: [5 slashing], dice: {zed: {d20: 6}}, expect: {zed: {status: dead}}}
  - {damage: zod, portions: [1 radiant], expect: {zod: {status: dead}}}
  - {by: ann, attack: zud, dice: {ann: {d20: 20, d6: [1, 1]}}, expect: {zud: {status: dead}}}
