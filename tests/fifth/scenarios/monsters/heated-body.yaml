title: An azer burns one who grabs it or hits it from beside it, even as it dies
combatants:
  ann: {side: party, hp: 100, weapons: [mace, longbow]}
  azer: {monster: azer, hp: 3}
order: [ann, azer]
steps:
  - {by: ann, attack: azer, with: longbow, dice: {ann: {d20: 19, d8: 1}}, expect: {ann: {hp: 100}}}
  - turn: ann
  - by: ann
    grapple: azer
    dice: {ann: {d20: 1}, azer: {d20: 20, d10: 4}}
    expect: {ann: {hp: 96}}
  - turn: ann
  - by: ann
    attack: azer
    dice: {ann: {d20: 19, d6: 6}, azer: {d10: 4}}
    expect: {ann: {hp: 92}, azer: {status: dead}}
