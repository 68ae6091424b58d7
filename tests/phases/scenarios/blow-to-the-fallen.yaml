title: The damage dice of a blow to one who is down may be listed or left out
rules: phases
combatants:
  ash: {side: party, hp: 5, speed: 20, base_damage: 2d4, weapons: {fist: {skill: d6}}}
  brock: {hp: 5, speed: 0}
dice: {ash: {d20: 20}, brock: {d20: 1}}
steps:
  - {by: ash, attack: brock, difficulty: 1, dice: {ash: {d6: 1, d4: [4, 4]}}}
  - {phase: fast, expect: {brock: {status: down}}}
  - {by: ash, attack: brock, difficulty: 1, dice: {ash: {d6: 1}}, outcome: hit}
  - phase: fast
  - {by: ash, attack: brock, difficulty: 1, dice: {ash: {d6: 1, d4: [1, 1]}}, expect: {brock: {hp: 0}}}
