title: One who did not see the spikes grow may notice them and stop
map: {walls: [[[8, -9], [8, 0]], [[8, 0], [20, 0]]]}
combatants:
  mira: {classes: {druid: 3}, spells: [spike-growth], at: [0, 1]}
  saw: {monster: orc, at: [9, 3]}
  wary: {monster: orc, at: [12, -4]}
  rash: {monster: orc, at: [14, -4]}
order: [mira, saw, wary, rash]
steps:
  - {by: mira, cast: spike-growth, point: [4, 2]}
  - turn: saw
  - {by: saw, move: [7, 2], dice: {mira: {d4: [1, 1]}}, expect: {saw: {hp: 13}}}
  - {place: wary, at: [9, 1]}
  - turn: wary
  - {by: wary, move: [7, 1], dice: {wary: {d20: 18}}, expect: {wary: {at: [8, 1], hp: 15}}}
  - {by: wary, move: [7, 1], dice: {mira: {d4: [1, 1]}}, expect: {wary: {hp: 13}}}
  - {place: rash, at: [4, 7]}
  - turn: rash
  - {by: rash, move: [4, 5], dice: {rash: {d20: 2}, mira: {d4: [1, 2]}}, expect: {rash: {hp: 12}}}
---
title: With no map, so may one who was blind
combatants:
  mira: {classes: {druid: 3}, spells: [spike-growth]}
  orc: {monster: orc, conditions: [blinded]}
order: [mira, orc]
steps:
  - {by: mira, cast: spike-growth, targets: []}
  - {condition: orc, remove: blinded}
  - turn: orc
  - {by: orc, move: 5, into: spike-growth, dice: {orc: {d20: 18}}, expect: {orc: {inside: [], movement: 30}}}
---
title: Antipathy works on sight, returns with no save, and wears off out of sight
combatants:
  mira: {classes: {wizard: 15}, spells: [antipathy-sympathy], at: [0, 0]}
order: [mira]
steps:
  - {by: mira, cast: antipathy-sympathy, point: [1, 1]}
  - wait: 1 hour
  - join: {orc: {monster: orc, at: [20, 0]}}
  - {turn: orc, dice: {orc: {d20: 2}}, expect: {orc: {conditions: [frightened]}}}
  - {map: {add_walls: [[[22, -9], [22, 9]]]}}
  - {place: orc, at: [23, 0], expect: {orc: {conditions: []}}}
  - {place: orc, at: [21, 0], expect: {orc: {conditions: [frightened]}}}
  - {place: orc, at: [23, 0]}
  - {turn: mira, dice: {orc: {d20: 20}}, expect: {orc: {effects: [antipathy-resisted]}}}
  - {place: orc, at: [21, 0], expect: {orc: {conditions: []}}}
---
title: A glyph casts its stored spell, which needs no concentration
combatants:
  mira: {classes: {wizard: 5}, spells: [glyph-of-warding, hold-person, blur], at: [0, 0]}
  orc: {monster: orc, at: [4, 0]}
order: [mira, orc]
steps:
  - {by: mira, cast: glyph-of-warding, point: [2, 0], choice: blur, refused: not-available}
  - {by: mira, cast: glyph-of-warding, point: [2, 0], choice: web, refused: not-available}
  - {by: mira, cast: glyph-of-warding, point: [2, 0], choice: hold-person}
  - {wait: 1 hour, expect: {mira: {slots: {1: 4, 2: 2, 3: 1}}}}
  - turn: orc
  - by: orc
    move: [2, 0]
    dice: {orc: {d20: 2}}
    expect: {orc: {conditions: [paralyzed]}, mira: {concentration: null, effects: []}}
---
title: A stored area is centred on whoever sets it off, at the level that was paid for
combatants:
  mira: {classes: {wizard: 5}, spells: [glyph-of-warding, shatter], at: [0, 0]}
  orc: {monster: orc, at: [4, 0]}
order: [mira, orc]
steps:
  - {by: mira, cast: glyph-of-warding, point: [2, 0], choice: shatter, amount: 3}
  - {wait: 1 hour, expect: {mira: {slots: {1: 4, 2: 3, 3: 0}}}}
  - {place: mira, at: [-9, 0]}
  - turn: orc
  - {by: orc, move: [2, 0], dice: {orc: {d20: 2}, mira: {d8: [1, 1, 1, 1]}}, expect: {orc: {hp: 11}}}
---
title: Passwall opens a thick wall, and puts out one who is in it as it closes
map: {walls: [[[2, -20], [2, 20]], [[4, 20], [4, -20]]]}
combatants:
  mira: {classes: {wizard: 10}, spells: [passwall], at: [0, 0]}
  orc: {monster: orc, at: [5, 0]}
order: [mira, orc]
steps:
  - {by: mira, cast: passwall, point: [-2, 0], refused: no-target}
  - {by: mira, cast: passwall, point: [1, 0], amount: 10, expect: {mira: {knows: {orc: seen}}}}
  - turn: orc
  - {by: orc, move: [3, 0]}
  - {wait: 1 hour, expect: {orc: {at: [1, 0]}}}
---
title: Antimagic puts by a form and an item's score, and cuts through fog and force
combatants:
  mira: {classes: {wizard: 15}, spells: [antimagic-field], at: [0, 0]}
  ira: {classes: {wizard: 15}, spells: [polymorph, fog-cloud, wall-of-force], at: [9, 9]}
  anya: {classes: {fighter: 8}, hp: 50, ac: 10, weapons: [mace], items: [gauntlets-of-ogre-power], at: [9, 0]}
order: [mira, ira, anya]
steps:
  - {by: mira, cast: antimagic-field}
  - turn: ira
  - {by: ira, cast: polymorph, targets: [anya], choice: wolf}
  - {damage: anya, portions: [3 fire], expect: {anya: {hp: 8}}}
  - {place: anya, at: [1, 0], expect: {anya: {hp: 50, speed: 30}}}
  - {place: anya, at: [9, 0], expect: {anya: {hp: 8, speed: 40}}}
  - {place: anya, at: [1, 0]}
  - {turn: ira}
  - {by: ira, cast: fog-cloud, point: [4, 0], expect: {mira: {inside: [antimagic-field], knows: {anya: seen}}}}
  - turn: anya
  - {by: anya, attack: mira, with: mace, dice: {anya: {d20: 15, d6: 1}, mira: {d20: 20}}, expect: {mira: {hp: 61}}}
  - {turn: ira}
  - {by: ira, cast: wall-of-force, path: [[2, -10], [2, 10]]}
  - turn: anya
  - {by: anya, move: [3, 0], expect: {anya: {hp: 50}}}
---
title: Disintegrate and Dispel Magic are twinned at creatures, and not at a point
combatants:
  mira: {classes: {sorcerer: 15}, features: [twinned-spell], spells: [disintegrate, dispel-magic], at: [0, 0]}
  a: {monster: orc, at: [3, 0]}
  b: {monster: orc, at: [0, 3]}
order: [mira, a, b]
steps:
  - {by: mira, cast: dispel-magic, using: twinned-spell, point: [2, 2], refused: not-available}
  - {by: mira, cast: dispel-magic, using: twinned-spell, targets: [a, b]}
  - turn: mira
  - {by: mira, cast: disintegrate, using: twinned-spell, targets: [a, b], dice: {a: {d20: 20}, b: {d20: 20}}}
---
title: Two castings of Enlarge make one size
combatants:
  mira: {classes: {wizard: 3}, spells: [enlarge-reduce]}
  ira: {classes: {wizard: 3}, spells: [enlarge-reduce]}
order: [mira, ira]
steps:
  - {by: mira, cast: enlarge-reduce, targets: [ira]}
  - turn: ira
  - {by: ira, cast: enlarge-reduce, targets: [ira], expect: {ira: {size: large}}}
  - {by: mira, dismiss: enlarge-reduce, expect: {ira: {size: large}}}
---
title: Antimagic stops a magical action, a spell's light and a floating weapon
map: {light: dark}
combatants:
  mira: {classes: {wizard: 15}, spells: [antimagic-field], at: [0, 0]}
  ira: {classes: {cleric: 5}, side: foes, spells: [daylight, spiritual-weapon], at: [8, 0]}
  anya: {classes: {fighter: 1}, at: [3, 0]}
  dryad: {monster: dryad, at: [0, 5]}
order: [mira, ira, anya, dryad]
steps:
  - {by: mira, cast: antimagic-field}
  - turn: ira
  - {by: ira, cast: daylight, point: [8, 0], expect: {ira: {knows: {mira: located, anya: seen}}}}
  - turn: ira
  - {by: ira, cast: spiritual-weapon, point: [2, 0], targets: [anya], expect: {anya: {hp: 10}}}
  - turn: dryad
  - {by: dryad, use: fey-charm, targets: [mira], expect: {mira: {conditions: []}}}
  - {place: dryad, at: [0, 1]}
  - turn: dryad
  - {by: dryad, use: fey-charm, targets: [anya], refused: not-available}
