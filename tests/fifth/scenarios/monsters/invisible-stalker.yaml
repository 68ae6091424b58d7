title: An invisible stalker is unseen from the start, and stays so as it attacks
combatants:
  stalker: {monster: invisible-stalker}
  ann: {side: party, hp: 100}
order: [stalker, ann]
steps:
  - by: stalker
    attack: ann
    dice: {stalker: {d20: [1, 15], d6: [1, 1]}}
    expect: {ann: {hp: 95, knows: {stalker: located}}, stalker: {conditions: [invisible]}}
