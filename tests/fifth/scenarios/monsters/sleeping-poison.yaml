title: Failing by 5 against a drow's poison puts one to sleep, until hurt
combatants:
  drow: {monster: drow}
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
order: [drow, ann, bob]
steps:
  - by: drow
    attack: ann
    with: hand-crossbow
    dice: {drow: {d20: 15, d6: 1}, ann: {d20: 9}}
    expect: {ann: {conditions: [poisoned]}}
  - turn: drow
  - by: drow
    attack: bob
    with: hand-crossbow
    dice: {drow: {d20: 15, d6: 1}, bob: {d20: 8}}
    expect: {bob: {conditions: [poisoned, unconscious, prone]}}
  - {damage: bob, portions: [1 fire], expect: {bob: {conditions: [poisoned, prone]}}}
