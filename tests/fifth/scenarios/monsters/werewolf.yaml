title: A werewolf's form decides its attacks, and it reverts as it dies
combatants:
  were: {monster: werewolf}
  ann: {side: party, hp: 100}
order: [were, ann]
steps:
  - {by: were, use: shapechanger, choice: wolf, expect: {were: {ac: 12, speed: 40}}}
  - turn: were
  - {by: were, attack: ann, with: spear, refused: not-available}
  - {by: were, attack: ann, with: bite, as: multiattack, refused: not-available}
  - by: were
    attack: ann
    with: bite
    dice: {were: {d20: 15, d8: 1}, ann: {d20: 2}}
    expect: {ann: {effects: [lycanthropy]}}
  - {damage: were, portions: [99 slashing], expect: {were: {hp: 58}}}
  - {damage: were, portions: [99 slashing], silvered: true, expect: {were: {status: dead, ac: 11}}}
