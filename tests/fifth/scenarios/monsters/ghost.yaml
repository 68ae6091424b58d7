title: A ghost is out of reach on the Ethereal Plane, and within one whom it possesses
combatants:
  ghost: {monster: ghost}
  ann: {side: party, hp: 100, classes: {fighter: 1}}
  bob: {side: party, hp: 100}
order: [ghost, ann, bob]
steps:
  - {by: ghost, use: etherealness}
  - turn: bob
  - {by: bob, attack: ghost, refused: total-cover}
  - turn: ghost
  - {by: ghost, attack: bob, refused: total-cover}
  - {by: ghost, use: etherealness}
  - turn: ghost
  - by: ghost
    use: possession
    targets: [ann]
    dice: {ann: {d20: 2}}
    expect: {ann: {conditions: [incapacitated]}}
  - turn: bob
  - {by: bob, attack: ghost, refused: total-cover}
  - {turn: ghost, dice: {ghost: {d6: 6}}}
  - {by: ghost, use: end-possession, expect: {ann: {conditions: []}, ghost: {conditions: []}}}
  - {by: ghost, use: possession, targets: [ann], expect: {ann: {conditions: []}}}
