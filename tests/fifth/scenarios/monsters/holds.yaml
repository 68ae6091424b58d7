title: A crocodile bites only the one that it holds, who escapes against its DC
combatants:
  croc: {monster: crocodile}
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
order: [croc, ann, bob]
steps:
  - by: croc
    attack: ann
    dice: {croc: {d20: 15, d10: 1}}
    expect: {ann: {hp: 97, conditions: [grappled, restrained]}}
  - turn: ann
  - {by: ann, do: escape, dice: {ann: {d20: 11}}, outcome: failure}
  - turn: croc
  - {by: croc, attack: bob, refused: not-available}
  - turn: ann
  - {by: ann, do: escape, dice: {ann: {d20: 12}}, expect: {ann: {conditions: []}}}
  - turn: croc
  - {by: croc, attack: bob, dice: {croc: {d20: 2}}}
