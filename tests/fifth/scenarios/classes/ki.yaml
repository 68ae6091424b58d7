title: Flurry of Blows, Patient Defense and Step of the Wind
combatants:
  oru: {classes: {monk: 4}, abilities: {dex: 16}}
  post: {hp: 100, ac: 10}
  rat: {hp: 1, ac: 10}
order: [oru, post, rat]
expect: {oru: {bonus_actions: [patient-defense, step-of-the-wind]}}
steps:
  - {by: oru, use: flurry-of-blows, targets: [post], refused: needs-attack-action}
  - {by: oru, attack: post, dice: {oru: {d20: 2}}}
  - {by: oru, use: flurry-of-blows, targets: [post], dice: {oru: {d20: [10, 10], d4: [1, 2]}}, expect: {post: {hp: 91}, oru: {uses: {ki: 3}}}}
  - {by: oru, attack: post, as: bonus, refused: no-bonus-action}
  - {turn: oru}
  - {by: oru, attack: post, dice: {oru: {d20: 2}}}
  - {by: oru, use: flurry-of-blows, targets: [rat, rat], dice: {oru: {d20: 10, d4: 1}}, expect: {rat: {status: dead}}}
  - {by: oru, attack: post, as: bonus, dice: {oru: {d20: 10, d4: 1}}, expect: {post: {hp: 87}}}
  - {by: oru, attack: post, as: bonus, refused: no-bonus-action}
  - {turn: oru}
  - {by: oru, use: step-of-the-wind, expect: {oru: {movement: 80}}}
  - {turn: oru}
  - {by: oru, use: patient-defense}
  - {turn: post}
  - {by: post, attack: oru, dice: {post: {d20: [19, 2]}}, outcome: miss}
  - {turn: oru}
  - {by: oru, use: patient-defense, refused: no-uses}
  - {rest: short, expect: {oru: {uses: {ki: 4}}}}
