title: Cutting Words and Peerless Skill
combatants:
  lio: {classes: {bard: 14}, abilities: {cha: 20}, features: [college-of-lore], hp: 50}
  orc: {monster: orc}
  idol: {hp: 10, condition_immunities: [charmed]}
order: [orc, idol, lio]
steps:
  - {by: orc, attack: lio, with: greataxe, responses: [{by: lio, use: cutting-words}], dice: {orc: {d20: 10}, lio: {d10: 6}}, outcome: miss}
  - {turn: orc}
  - by: orc
    attack: lio
    with: greataxe
    responses: [{by: lio, use: cutting-words, choice: damage}]
    dice: {orc: {d20: 10, d12: 7}, lio: {d10: 6}}
    expect: {lio: {hp: 46, uses: {bardic-inspiration: 3}}}
  - {turn: lio}
  - {turn: idol}
  - {by: idol, attack: lio, responses: [{by: lio, use: cutting-words, refused: invalid-target}], dice: {idol: {d20: 2}}}
  - {by: lio, check: arcana, dc: 15, responses: [{by: lio, use: peerless-skill}], dice: {lio: {d20: 5, d10: 8}}, outcome: success}
