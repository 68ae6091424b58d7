title: From behind, only those who are never surprised can dodge
rules: phases
combatants:
  ida: &attacker {hp: 9, speed: 20, base_damage: 2, weapons: {stool: {skill: d8, bonus: 1, damage: 2}}}
  jon: *attacker
  kit: {hp: 9, speed: 0, armor: 1, defences: {dodge: d6, parry: d6}}
  sage: {hp: 9, speed: 0, defences: {dodge: d6}, talents: [never-surprised]}
dice: {ida: {d20: 1}, jon: {d20: 1}, kit: {d20: 1}, sage: {d20: 1}}
steps:
  - by: ida
    attack: kit
    difficulty: 4
    behind: true
    responses: [{by: kit, use: dodge, refused: cannot-dodge}, {by: kit, use: parry}]
    dice: {ida: {d8: 3}, kit: {d6: 3}}
    expect: {kit: {hp: 6}}
  - by: jon
    attack: sage
    difficulty: 4
    behind: true
    responses: [{by: sage, use: dodge}]
    dice: {jon: {d8: 3}, sage: {d6: 4}}
    outcome: miss
  - phase: fast
  - {by: ida, attack: kit, difficulty: 4, behind: true, dice: {ida: {d8: 2}}, outcome: miss}
