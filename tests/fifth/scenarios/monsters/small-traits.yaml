title: A manticore counts its spikes, an ankheg has a soft belly, and a shadow hides in the dark
combatants:
  manticore: {monster: manticore}
  shadow: {monster: shadow}
  ankheg: {monster: ankheg}
  ann: {side: party, hp: 100}
order: [manticore, shadow, ankheg, ann]
steps:
  - by: manticore
    attack: ann
    with: tail-spike
    dice: {manticore: {d20: 1}}
    expect: {manticore: {uses: {tail-spike: 23}}}
  - {condition: ankheg, add: prone, expect: {ankheg: {ac: 11}}}
  - {turn: shadow, expect: {shadow: {bonus_actions: []}}}
  - {map: {light: dim}, expect: {shadow: {bonus_actions: [hide]}}}
