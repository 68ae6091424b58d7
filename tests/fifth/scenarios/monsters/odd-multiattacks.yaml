title: A grick must hit first, a tyrannosaurus needs two targets, and a fungus rolls
combatants:
  grick: {monster: grick}
  rex: {monster: tyrannosaurus-rex}
  fungus: {monster: violet-fungus}
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
order: [grick, rex, fungus, ann, bob]
steps:
  - {by: grick, attack: ann, with: tentacles, as: multiattack, dice: {grick: {d20: 2}}}
  - {by: grick, attack: ann, with: beak, as: multiattack, refused: no-action}
  - turn: rex
  - {by: rex, attack: ann, with: tail, as: multiattack, dice: {rex: {d20: 1}}}
  - {by: rex, attack: ann, with: bite, as: multiattack, refused: not-in-multiattack}
  - {by: rex, attack: bob, with: bite, as: multiattack, dice: {rex: {d20: 1}}}
  - turn: fungus
  - {by: fungus, attack: ann, as: multiattack, dice: {fungus: {d20: 1, d4: 2}}}
  - {by: fungus, attack: ann, as: multiattack, dice: {fungus: {d20: 1}}}
  - {by: fungus, attack: ann, as: multiattack, refused: no-action}
  - turn: grick
  - {by: grick, attack: ann, with: tentacles, as: multiattack, dice: {grick: {d20: 15, d6: [1, 1]}}}
  - {by: grick, attack: bob, with: beak, as: multiattack, refused: not-in-multiattack}
  - {by: grick, attack: ann, with: beak, as: multiattack, dice: {grick: {d20: 2}}}
