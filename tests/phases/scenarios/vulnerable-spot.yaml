title: A blow to a vulnerable spot is ordinary damage through armour, and can be defended
rules: phases
combatants:
  ida:
    hp: 9
    speed: 20
    base_damage: d4
    talents: [{vulnerable-spot: dirk}, {vulnerable-spot: rapier}]
    weapons: {dirk: {skill: d8, damage: 1}, rapier: {skill: d12, damage: 2}, club: {skill: d6}}
  kit: {hp: 20, speed: 0, armor: 9, defences: {dodge: d10, block: d10, parry: d10}}
  sage: {hp: 9, speed: 0, armor: 9, talents: [never-surprised]}
dice: {ida: {d20: 1}, kit: {d20: 1}, sage: {d20: 1}}
steps:
  - {by: ida, attack: kit, with: club, difficulty: 7, technique: vulnerable-spot, refused: not-available}
  - &blow
    by: ida
    attack: kit
    with: dirk
    difficulty: 7
    technique: vulnerable-spot
    responses: [{by: kit, use: dodge}]
    dice: {ida: {d8: 7}, kit: {d10: 7}}
    outcome: miss
  - phase: fast
  - {<<: *blow, responses: [{by: kit, use: block}]}
  - phase: fast
  - {<<: *blow, responses: [{by: kit, use: parry}]}
  - phase: fast
  - <<: *blow
    behind: true
    responses: [{by: kit, use: dodge, refused: cannot-dodge}]
    dice: {ida: {d8: 7, d4: 3}}
    outcome: hit
    expect: {kit: {hp: 16}}
  - phase: fast
  - by: ida
    attack: sage
    with: rapier
    difficulty: 7
    technique: vulnerable-spot
    dice: {ida: {d12: 7, d4: 3}}
    expect: {sage: {hp: 4}}
