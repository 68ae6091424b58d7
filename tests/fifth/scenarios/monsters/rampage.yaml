title: A gnoll that fells a foe may bite another
combatants:
  gnoll: {monster: gnoll}
  ann: {side: party, hp: 1}
  bob: {side: party, hp: 100}
order: [gnoll, ann, bob]
steps:
  - {by: gnoll, attack: bob, with: bite, as: bonus, refused: not-available}
  - by: gnoll
    attack: ann
    with: spear
    dice: {gnoll: {d20: 15, d6: 1}}
    expect: {gnoll: {movement: 45}}
  - by: gnoll
    attack: bob
    with: bite
    as: bonus
    dice: {gnoll: {d20: 15, d4: 1}}
    expect: {bob: {hp: 97}}
