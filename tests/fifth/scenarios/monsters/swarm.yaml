title: A swarm bites from within a foe's space, weakens at half, and cannot be healed
combatants:
  rats: {monster: swarm-of-rats, at: [0, 0]}
  ann: {side: party, hp: 100, at: [1, 0]}
order: [rats, ann]
steps:
  - {by: rats, attack: ann, refused: out-of-range}
  - {by: rats, move: [1, 0]}
  - {by: rats, attack: ann, dice: {rats: {d20: 15, d6: [3, 3]}}, expect: {ann: {hp: 94}}}
  - {damage: rats, portions: [12 fire]}
  - {heal: rats, amount: 5}
  - {temp_hp: rats, amount: 5, expect: {rats: {hp: 12, temp_hp: 0}}}
  - turn: rats
  - {by: rats, attack: ann, dice: {rats: {d20: 15, d6: 3}}, expect: {ann: {hp: 91}}}
