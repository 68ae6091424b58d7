title: A swallowed fighter is digested, is covered, goes along, and is brought up
combatants:
  worm: {monster: purple-worm, at: [0, 0]}
  ann: {side: party, hp: 200, at: [4, 0], attacks: {knife: {bonus: 20, reach: 30, damage: 30 piercing}}}
  bob: {side: party, hp: 100, at: [4, 2], weapons: [longbow]}
order: [worm, ann, bob]
steps:
  - by: worm
    attack: ann
    with: bite
    dice: {worm: {d20: 10, d8: [1, 1, 1]}, ann: {d20: 2}}
    expect: {ann: {hp: 188, conditions: [blinded, restrained], at: [0, 0]}}
  - {by: worm, move: [0, 1], expect: {ann: {at: [0, 1]}}}
  - turn: ann
  - {by: ann, attack: bob, refused: total-cover}
  - turn: bob
  - {by: bob, attack: ann, refused: total-cover}
  - {turn: worm, dice: {worm: {d6: [1, 1, 1, 1, 1, 1]}}, expect: {ann: {hp: 182}}}
  - turn: ann
  - {by: ann, attack: worm, dice: {ann: {d20: [10, 10]}}, expect: {worm: {hp: 217}}}
  - {turn: bob, dice: {worm: {d20: 2}}, expect: {ann: {conditions: [prone]}}}
