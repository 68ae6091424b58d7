title: Gear on a map; it is an object for Fast Hands, and a potion is not
combatants:
  vor:
    classes: {rogue: 3}
    features: [thief]
    abilities: {dex: 16}
    at: [0, 0]
    items: [acid, caltrops, potion-of-healing, ball-bearings, boots-of-speed]
  orc: {monster: orc, at: [5, 0]}
  bran: {classes: {fighter: 1}, at: [0, 2], items: [healers-kit, alchemists-fire, potion-of-healing]}
map: {walls: [[[1, 0], [6, 0]], [[2, 1], [6, 1]]]}
order: [vor, orc, bran]
steps:
  - {by: vor, use: acid, targets: [orc], refused: out-of-range}
  - {by: vor, use: potion-of-healing, as: bonus, refused: not-available}
  - {by: vor, use: potion-of-healing, targets: [bran], refused: out-of-range}
  - {by: vor, use: caltrops, point: [1, 0], as: bonus}
  - {by: vor, do: dodge}
  - turn: orc
  - by: orc
    move: [[4, 0], [3, 0], [2, 0], [1, 0], [1, 1]]
    dice: {orc: {d20: 13}}
    expect: {orc: {at: [1, 0], hp: 14, speed: 20, movement: 0}}
  - {heal: orc, amount: 1, expect: {orc: {speed: 30}}}
  - turn: bran
  - {by: bran, use: healers-kit, targets: [vor], as: bonus, refused: not-available}
  - turn: vor
  # Dexterity counts for the attack, and proficiency does not.
  - {by: vor, use: acid, targets: [orc], dice: {vor: {d20: [9, 9]}}, outcome: miss}
  - {by: vor, use: boots-of-speed, expect: {vor: {speed: 60}}}
  - {wait: 10 minutes, expect: {vor: {speed: 30, uses: {boots-of-speed: 0}}}}
