title: A nightmare takes its rider out of the fight and back, and a hag haunts from there
combatants:
  mare: {monster: nightmare}
  hag: {monster: night-hag}
  rider: {hp: 100, side: foes}
  ann: {side: party, hp: 100}
order: [mare, hag, rider, ann]
steps:
  - {by: mare, use: confer-fire-resistance, targets: [rider]}
  - {damage: rider, portions: [10 fire], expect: {rider: {hp: 95}}}
  - by: mare
    use: ethereal-stride
    targets: [rider]
    expect: {ann: {knows: {mare: located, rider: located}}}
  - turn: hag
  - {by: hag, use: nightmare-haunting, targets: [ann], refused: not-available}
  - {by: hag, use: etherealness}
  - turn: mare
  - by: mare
    use: ethereal-stride
    targets: [rider]
    expect: {ann: {knows: {mare: seen, rider: seen}}}
  - turn: hag
  - by: hag
    use: nightmare-haunting
    targets: [ann]
    expect: {hag: {uses: {nightmare-haunting: 0}}}
