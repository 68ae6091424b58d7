title: A gnoll that fells a foe may run half its speed and bite another
combatants:
  gnoll: {monster: gnoll, at: [0, 0]}
  ann: {side: party, hp: 1, at: [1, 0]}
  bob: {side: party, hp: 100, at: [4, 0]}
  cy: {side: party, hp: 1, at: [4, 1]}
  di: {side: party, hp: 1, at: [3, -1]}
order: [gnoll, ann, bob, cy, di]
steps:
  - {by: gnoll, attack: ann, with: bite, as: bonus, refused: not-available}
  - {by: gnoll, use: rampage, point: [0, 1], refused: not-available}
  - by: gnoll
    attack: ann
    with: spear
    dice: {gnoll: {d20: 15, d6: 1}}
    expect: {gnoll: {movement: 30, bonus_actions: [rampage]}}
  - {by: gnoll, use: rampage, point: [0, 4], refused: no-movement}
  - by: gnoll
    use: rampage
    point: [3, 0]
    targets: [bob]
    dice: {gnoll: {d20: 15, d4: 1}}
    expect: {bob: {hp: 97}, gnoll: {at: [3, 0], movement: 30}}
  - {by: gnoll, attack: bob, with: bite, as: bonus, refused: any}
  - turn: gnoll
  - {by: gnoll, attack: cy, with: spear, dice: {gnoll: {d20: 15, d6: 1}}}
  - {by: gnoll, attack: bob, as: bonus, dice: {gnoll: {d20: 15, d4: 1}}, expect: {bob: {hp: 94}}}
  - turn: gnoll
  - {by: gnoll, attack: di, with: spear, dice: {gnoll: {d20: 15, d6: 1}}}
  - {by: gnoll, use: rampage, targets: [bob], dice: {gnoll: {d20: 15, d4: 1}}, expect: {bob: {hp: 91}}}
