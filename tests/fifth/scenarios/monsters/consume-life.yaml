title: A will-o'-wisp feeds on the dying
combatants:
  wisp: {monster: will-o-wisp, hp: 2, max_hp: 22}
  ann: {side: party, classes: {fighter: 1}, hp: 0, max_hp: 10}
  bob: {side: party, hp: 100}
order: [wisp, ann, bob]
steps:
  - {by: wisp, use: consume-life, targets: [bob], refused: invalid-target}
  - by: wisp
    use: consume-life
    targets: [ann]
    dice: {ann: {d20: 2}, wisp: {d6: [2, 2, 2]}}
    expect: {ann: {status: dead}, wisp: {hp: 8}}
