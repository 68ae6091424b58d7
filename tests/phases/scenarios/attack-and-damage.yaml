title: Skill, bonus and modifier meet the difficulty; armour comes off, down to 0
rules: phases
combatants:
  ida:
    hp: 9
    speed: 20
    base_damage: 2d4+1
    weapons: {pike: {skill: d10, bonus: 2, damage: 3}, twig: {skill: d4, bonus: -1, damage: -2}}
  jon: {hp: 30, speed: 0, armor: 4}
dice: {ida: {d20: 1}, jon: {d20: 1}}
steps:
  - {by: ida, attack: jon, difficulty: 8, refused: not-available}
  - {by: ida, attack: jon, with: pike, difficulty: 8, modifier: -1, dice: {ida: {d10: 6}}, outcome: miss}
  - phase: fast
  - by: ida
    attack: jon
    with: pike
    difficulty: 8
    modifier: -1
    dice: {ida: {d10: 7, d4: [2, 4]}}
    outcome: hit
    expect: {jon: {hp: 24}}
  - phase: fast
  - by: ida
    attack: jon
    with: twig
    difficulty: 3
    dice: {ida: {d4: [4, 1, 1]}}
    outcome: hit
    expect: {jon: {hp: 24}}
  - phase: fast
  # The highest face is no sure hit.
  - {by: ida, attack: jon, with: pike, difficulty: 13, dice: {ida: {d10: 10}}, outcome: miss}
