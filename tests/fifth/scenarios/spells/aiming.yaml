title: Spells are aimed as their texts say
combatants:
  mira:
    classes: {sorcerer: 20}
    abilities: {cha: 20}
    hp: 100
    features: [distant-spell, twinned-spell]
    spells: [power-word-kill, disintegrate, misty-step, vampiric-touch, dimension-door, plane-shift,
      fog-cloud, call-lightning, mage-hand, water-breathing, ice-storm]
    at: [0, 0]
  bron: {classes: {fighter: 1}, hp: 10, at: [0, 1]}
  tom: {classes: {fighter: 1}, hp: 10, at: [1, 1]}
  orc: {monster: orc, at: [1, 0]}
  rat: {monster: rat, at: [-1, 0]}
  bird: {hp: 50, speed: {fly: 30}, at: [0, 15], height: 35}
order: [mira, bron, tom, orc, rat, bird]
steps:
  - {by: mira, cast: power-word-kill, refused: no-target}
  - {by: mira, cast: misty-step, point: [10, 0], using: [distant-spell], refused: not-available}
  - {by: mira, cast: vampiric-touch, targets: [orc, rat], using: [twinned-spell], refused: not-available}
  - {by: mira, cast: plane-shift, targets: [orc, rat], refused: too-many-targets}
  - {by: mira, cast: dimension-door, targets: [bron, tom], point: [3, 3], refused: too-many-targets}
  - {by: mira, cast: fog-cloud, point: [9, 0]}
  - {turn: mira}
  - {by: mira, cast: misty-step, point: [6, 0], refused: must-see}
  - {by: mira, cast: call-lightning, point: [9, 0], refused: must-see}
  - {by: mira, cast: mage-hand, point: [2, 2]}
  - {turn: mira}
  - {by: mira, cast: water-breathing, targets: [mira, bron, tom]}
  - {turn: mira}
  - by: mira
    cast: ice-storm
    point: [0, 15]
    dice: {bird: {d20: 1}, mira: {d8: [1, 1], d6: [1, 1, 1, 1]}}
    expect: {bird: {hp: 44}}
  - {turn: mira}
  - {by: mira, cast: dimension-door, targets: [mira, bron], point: [-5, -5], expect: {mira: {at: [-5, -5]}}}
