title: A glabrezu may cast a spell in place of its fists
combatants:
  demon: {monster: glabrezu}
  ann: {side: party, hp: 100}
order: [demon, ann]
steps:
  - {by: demon, attack: ann, with: pincer, as: multiattack, dice: {demon: {d20: 1}}}
  - {by: demon, cast: detect-magic}
  - {by: demon, attack: ann, with: fist, as: multiattack, refused: not-in-multiattack}
  - {by: demon, attack: ann, with: pincer, as: multiattack, dice: {demon: {d20: 1}}}
