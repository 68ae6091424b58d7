title: A metallic dragon's two breaths share one recharge, and sleepers can be woken
combatants:
  dragon: {monster: brass-dragon-wyrmling}
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
  cy: {side: party, hp: 100}
order: [dragon, ann, bob, cy]
steps:
  - {by: dragon, use: sleep-breath, targets: [ann, bob], dice: {ann: {d20: 2}, bob: {d20: 2}}}
  - damage: ann
    portions: [1 fire]
    expect: {ann: {conditions: [prone]}, bob: {conditions: [unconscious, prone]}}
  - turn: cy
  - {by: cy, use: wake, targets: [bob], expect: {bob: {conditions: [prone]}}}
  - {turn: dragon, dice: {dragon: {d6: 4}}}
  - {by: dragon, use: fire-breath, targets: [cy], refused: no-uses}
  - {turn: dragon, dice: {dragon: {d6: 5}}}
  - by: dragon
    use: fire-breath
    targets: [cy]
    dice: {dragon: {d6: [1, 1, 1, 1]}, cy: {d20: 2}}
    expect: {cy: {hp: 96}}
