title: Declared after another has acted, a legendary action marks the end of that turn
combatants:
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
  dragon: {monster: adult-red-dragon}
order: [ann, bob, dragon]
steps:
  - {by: ann, move: 5}
  - {by: dragon, attack: ann, with: tail, refused: not-your-turn}
  - {by: dragon, attack: ann, with: bite, as: legendary, refused: not-available}
  - by: dragon
    use: tail-attack
    targets: [ann]
    dice: {dragon: {d20: 10, d8: [1, 1]}}
    expect: {turn: ann, ann: {hp: 90}, dragon: {uses: {legendary-actions: 2}}}
  - {by: dragon, use: detect, refused: once-per-turn}
  - {by: ann, do: dodge, refused: not-your-turn}
  - {by: ann, move: 5, refused: not-your-turn}
  - {by: ann, do: end-turn, responses: [{by: dragon, use: detect, refused: once-per-turn}]}
  - {by: dragon, use: detect, refused: once-per-turn}
  - {by: bob, do: dash}
  - by: dragon
    use: wing-attack
    targets: [bob]
    dice: {bob: {d20: 5}, dragon: {d6: [1, 1]}}
    expect: {bob: {hp: 90, conditions: [prone]}, dragon: {uses: {legendary-actions: 0}}}
---
title: Declared before the next has done anything, it belongs to the turn that has just ended
combatants:
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
  cy: {side: party, hp: 100}
  dragon: {monster: adult-red-dragon}
order: [ann, bob, cy, dragon]
steps:
  - {by: ann, do: end-turn}
  - {by: dragon, attack: ann, as: legendary, dice: {dragon: {d20: 10, d8: [1, 1]}}, expect: {ann: {hp: 90}}}
  - {by: dragon, use: detect, refused: once-per-turn}
  - {by: bob, do: dodge}
  - {turn: cy, responses: [{by: dragon, attack: ann, with: tail, as: legendary}], dice: {dragon: {d20: 1}}}
  - {by: dragon, use: detect, refused: once-per-turn}
  - turn: dragon
  # It had one point as Cy's turn ended, and that is what it pays with.
  - {by: dragon, use: wing-attack, targets: [cy], refused: no-uses}
  - {by: dragon, use: detect, dice: {dragon: {d20: 3}}, expect: {dragon: {uses: {legendary-actions: 3}}}}
  - {by: dragon, attack: cy, with: bite, dice: {dragon: {d20: 1}}}
  - {by: dragon, use: detect, refused: not-offered}
  - turn: bob
  - {condition: dragon, add: stunned}
  - {by: dragon, use: detect, refused: incapacitated}
---
title: A lich's cantrip as a step, and its victim's reaction
combatants:
  ann: {classes: {wizard: 9}, hp: 60, spells: [shield]}
  lich: {monster: lich}
order: [ann, lich]
steps:
  - {by: ann, move: 5}
  - {by: lich, use: cantrip, refused: not-available}
  - {by: lich, cast: fireball, targets: [ann], as: legendary, refused: not-available}
  - by: lich
    cast: ray-of-frost
    targets: [ann]
    as: legendary
    dice: {lich: {d20: 2}}
    responses: [{by: ann, cast: shield}]
    outcome: miss
    expect: {lich: {uses: {legendary-actions: 2}}}
---
title: What lasts until the end of the next turn counts the turn that has only just begun
combatants:
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
  lord: {monster: mummy-lord}
order: [ann, bob, lord]
steps:
  - turn: bob
  - {by: lord, use: blinding-dust, targets: [bob], dice: {bob: {d20: 2}}, expect: {bob: {conditions: [blinded]}}}
  - {turn: lord, expect: {bob: {conditions: []}}}
---
title: On a map, a wing attack finds those beside the dragon
combatants:
  ann: {side: party, hp: 100, at: [4, 0]}
  bob: {side: party, hp: 100, at: [9, 0]}
  dragon: {monster: adult-red-dragon, at: [0, 0]}
order: [ann, bob, dragon]
steps:
  - turn: bob
  - by: dragon
    use: wing-attack
    dice: {ann: {d20: 5}, dragon: {d6: [1, 1]}}
    expect: {ann: {hp: 90, conditions: [prone]}, bob: {hp: 100}}
---
title: A year with a dragon that does nothing passes at once
combatants: {ann: {side: party, hp: 9}, dragon: {monster: adult-red-dragon}}
order: [ann, dragon]
steps:
  - {wait: 365 days, expect: {turn: ann}}
---
title: A legendary move takes nothing from its turn's movement
seed: 1
combatants: {a: {classes: {fighter: 9}, at: [0,0]}, v: {monster: vampire, at: [1,0]}}
order: [a,v]
steps:
- {by: a, attack: v}
- {by: v, use: move, point: [5,0], expect: {v: {at: [5,0]}}}
- {turn: v, expect: {v: {movement: 30}}}
- {turn: v}
- {by: v, use: move, point: [9,0], expect: {v: {at: [9,0], movement: 30}}}
