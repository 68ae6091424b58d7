title: A gladiator stabs three times or throws twice, and a fanatic only stabs
seed: 1
combatants:
  gladiator: {monster: gladiator}
  fanatic: {monster: cult-fanatic}
  ann: {side: party, hp: 300}
order: [gladiator, fanatic, ann]
steps:
  - {by: gladiator, attack: ann, with: spear, as: multiattack, thrown: true}
  - {by: gladiator, attack: ann, with: spear, as: multiattack, refused: not-in-multiattack}
  - {by: gladiator, attack: ann, with: spear, as: multiattack, thrown: true}
  - {by: gladiator, attack: ann, with: spear, as: multiattack, thrown: true, refused: not-in-multiattack}
  - turn: fanatic
  - {by: fanatic, attack: ann, as: multiattack, thrown: true, refused: not-in-multiattack}
  - {by: fanatic, attack: ann, thrown: true}
  - turn: gladiator
  - {by: gladiator, attack: ann, with: spear, as: multiattack}
  - {by: gladiator, attack: ann, with: spear, as: multiattack, thrown: true, refused: not-in-multiattack}
