title: A backstab is rolled as any attack, deals a bare d6, and meets no defence
rules: phases
combatants:
  ida: {hp: 9, speed: 20, base_damage: d12, talents: [backstab], weapons: {dirk: {skill: d8, bonus: 1, damage: 5}}}
  jon: {hp: 9, speed: 20, weapons: {dirk: {skill: d8}}}
  kit: {hp: 9, speed: 0, armor: 9, defences: {dodge: d20, block: d20, parry: d20}}
  sage: {hp: 9, speed: 0, talents: [never-surprised]}
dice: {ida: {d20: 1}, jon: {d20: 1}, kit: {d20: 1}, sage: {d20: 1}}
steps:
  # Where several rules bar it, the first in their order is named.
  - {by: jon, attack: sage, difficulty: 4, technique: backstab, refused: not-available}
  - {by: ida, attack: sage, difficulty: 4, technique: backstab, refused: not-behind}
  - {by: ida, attack: sage, difficulty: 4, technique: backstab, behind: true, refused: never-surprised}
  - {by: ida, attack: kit, difficulty: 4, technique: backstab, behind: true, dice: {ida: {d8: 2}}, outcome: miss}
  - phase: fast
  - by: ida
    attack: kit
    difficulty: 4
    technique: backstab
    behind: true
    responses:
      - {by: kit, use: dodge, refused: cannot-dodge}
      - {by: kit, use: block, refused: cannot-block}
      - {by: kit, use: parry, refused: cannot-block}
    dice: {ida: {d8: 3, d6: 2}}
    outcome: hit
    expect: {kit: {hp: 7}}
