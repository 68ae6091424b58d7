title: Unarmed smites, cover on all saves, rerolls of all dice, and no limit on bonus-action spells
options: {unarmed_smite: true, cover_saves: all, great_weapon_fighting: all-dice, bonus_action_spell: ignored}
combatants:
  ann: {classes: {paladin: 5}, features: [great-weapon-fighting], hp: 30, weapons: [maul], spells: [bless, shield-of-faith]}
  post: {hp: 90}
order: [ann, post]
steps:
  - {by: ann, attack: post, with: unarmed, responses: [{by: ann, use: divine-smite}], dice: {ann: {d20: 15, d8: [3, 4]}}, expect: {post: {hp: 82}}}
  - by: ann
    attack: post
    responses: [{by: ann, use: divine-smite}, {by: ann, use: great-weapon-fighting}]
    dice: {ann: {d20: 15, d6: [1, 6, 4], d8: [2, 5, 8]}}
    expect: {post: {hp: 59}}
  - {by: post, save: wis, dc: 12, cover: half, dice: {post: {d20: 10}}, outcome: success}
  - turn: ann
  - {by: ann, cast: shield-of-faith}
  - {by: ann, cast: bless, expect: {ann: {concentration: bless}}}
