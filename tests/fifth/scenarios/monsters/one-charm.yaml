title: A succubus charms one at a time, and kisses only the charmed or the willing
combatants:
  fiend: {monster: succubus}
  ann: {side: party, hp: 100}
  bob: {side: party, hp: 100}
order: [fiend, ann, bob]
steps:
  - {by: fiend, use: draining-kiss, targets: [ann], refused: invalid-target}
  - {by: fiend, use: charm, targets: [ann], dice: {ann: {d20: 2}}}
  - turn: fiend
  - by: fiend
    use: charm
    targets: [bob]
    dice: {bob: {d20: 2}}
    expect: {ann: {conditions: []}, bob: {conditions: [charmed]}}
  - turn: fiend
  - by: fiend
    use: draining-kiss
    targets: [bob]
    dice: {fiend: {d10: [1, 1, 1, 1, 1]}, bob: {d20: [2, 2]}}
    expect: {bob: {hp: 90, max_hp: 90}}
