title: What gives a hidden creature away, and what does not
combatants:
  v: {classes: {rogue: 2, sorcerer: 3}, features: [subtle-spell], hp: 20, weapons: [dagger, shortbow], conditions: [invisible], spells: [fire-bolt, mage-armor, true-strike]}
  al: {classes: {fighter: 1}, hp: 10}
  g: {monster: guard, hp: 100}
order: [v, al, g]
steps:
  - {by: v, do: hide, as: bonus, dice: {v: {d20: 12}}, expect: {g: {knows: {v: located}}}}
  - {by: v, do: hide, dice: {v: {d20: 13}}, expect: {g: {knows: {v: unknown}}, al: {knows: {v: located}}}}
  - turn: g
  - {by: g, attack: v, with: spear, dice: {g: {d20: [15, 15], d6: 1}}, outcome: hit, expect: {g: {knows: {v: unknown}}}}
  - turn: v
  - {by: v, cast: mage-armor, targets: [v], using: [subtle-spell], expect: {g: {knows: {v: unknown}}}}
  - turn: v
  - {by: v, cast: mage-armor, targets: [v], expect: {g: {knows: {v: located}}}}
  - {by: v, do: hide, as: bonus, dice: {v: {d20: 13}}}
  - turn: v
  - {by: v, attack: g, with: dagger, dice: {v: {d20: [1, 1]}}, expect: {g: {knows: {v: located}}}}
  - {by: v, do: hide, as: bonus, dice: {v: {d20: 13}}}
  - turn: v
  - {by: v, shove: g, dice: {v: {d20: 1}, g: {d20: 10}}, expect: {g: {knows: {v: located}}}}
---
title: Hiding ends for an observer who comes to see
combatants:
  v: {classes: {rogue: 1}, hp: 20}
  g: {monster: guard, conditions: [blinded]}
  o: {monster: orc}
  u: {monster: orc, conditions: [unconscious]}
order: [v, g, o, u]
expect: {g: {knows: {v: located}}, u: {conditions: [unconscious, prone]}}
steps:
  - {by: v, do: hide, dice: {v: {d20: 15}}, expect: {g: {knows: {v: unknown}}, o: {knows: {v: seen}}}}
  - {condition: g, remove: blinded, expect: {g: {knows: {v: seen}}}}
  - {condition: g, add: blinded, expect: {g: {knows: {v: located}}}}
---
title: Blindsight and truesight see the invisible
combatants:
  v: {classes: {rogue: 1}, hp: 20, conditions: [invisible], at: [0, 0], weapons: [shortbow]}
  bat: {monster: bat, at: [5, 0]}
  dv: {monster: couatl, at: [0, 5]}
order: [v, bat, dv]
expect: {bat: {knows: {v: seen}}, dv: {knows: {v: seen}}}
steps:
  - {by: v, do: hide, refused: in-plain-sight}
  - {by: v, attack: bat, with: shortbow, dice: {v: {d20: 1}}}
  - {condition: bat, add: deafened, expect: {bat: {knows: {v: located}}}}
---
title: With facing, one is unseen from behind, and turns to attack or walk
options: {facing: true}
combatants:
  v: {classes: {rogue: 3}, hp: 20, at: [4, 5], facing: east, weapons: [dagger]}
  g: {monster: guard, hp: 50, at: [5, 5], facing: east}
  e: {classes: {fighter: 1}, hp: 20, at: [8, 8], facing: north-west}
  x: {classes: {fighter: 1}, hp: 20, at: [8, 9], facing: south}
order: [v, g, e, x]
expect: {g: {knows: {v: located, e: seen, x: located}}, e: {knows: {g: seen}}}
steps:
  - {by: g, do: face, facing: west, refused: not-your-turn}
  - {by: v, attack: g, with: dagger, responses: [{by: v, use: sneak-attack}], dice: {v: {d20: [2, 18], d4: 1, d6: [1, 1]}}, expect: {g: {hp: 47, knows: {v: located}}}}
  - {by: v, move: [3, 5], responses: [{by: g, attack: v, with: spear, refused: any}], expect: {v: {knows: {g: located}}}}
  - {by: v, do: face, facing: east, expect: {v: {knows: {g: seen}}}}
  - turn: g
  - {by: g, attack: v, with: spear, thrown: true, dice: {g: {d20: 1}}, expect: {g: {knows: {v: seen, e: located}}}}
---
title: A square is attacked blind
combatants:
  v: {classes: {rogue: 3}, hp: 20, at: [4, 5], conditions: [invisible]}
  g: {monster: guard, at: [5, 5]}
order: [v, g]
steps:
  - {by: v, do: hide, dice: {v: {d20: 18}}}
  - {by: v, move: [3, 5], responses: [{by: g, attack: v, with: spear, refused: any}]}
  - {by: v, move: [4, 4]}
  - turn: g
  - {by: g, attack: [4, 5], with: spear, dice: {g: {d20: [20, 20]}}, outcome: miss}
  - turn: g
  - {by: g, attack: [4, 4], with: spear, dice: {g: {d20: [20, 15], d6: 1}}, outcome: hit, expect: {v: {hp: 18}}}
  - turn: g
  - {by: g, attack: [9, 4], with: spear, refused: out-of-range}
---
title: A felled mover stops, and provokes no more
combatants:
  a: {classes: {fighter: 1}, hp: 5, at: [4, 4]}
  o: {monster: orc, at: [5, 4]}
  w: {monster: wolf, at: [5, 5]}
  al: {classes: {fighter: 1}, hp: 5, at: [5, 3]}
order: [a, o, w, al]
steps:
  - {by: a, move: [1, 4], responses: [{by: al, attack: a, with: unarmed, refused: any}, {by: o, attack: a, with: greataxe}, {by: w, attack: a, with: bite, refused: any}], dice: {o: {d20: 15, d12: 2}}, expect: {a: {at: [4, 4], status: dying}}}
  - {by: a, move: [3, 4], refused: incapacitated}
---
title: Who cannot make an opportunity attack, and why
combatants:
  a: {hp: 50, at: [4, 4]}
  f: {classes: {fighter: 5, rogue: 1}, hp: 50, weapons: [longbow, glaive, dagger], at: [5, 4], spells: [fire-bolt]}
  s: {classes: {fighter: 1}, hp: 50, surprised: true, at: [5, 5]}
  i: {classes: {fighter: 1}, hp: 50, conditions: [stunned], at: [5, 3]}
order: [a, f, s, i]
steps:
  - {by: a, move: [3, 4], responses: [{by: f, attack: a, with: longbow, refused: any}, {by: s, attack: a, with: unarmed, refused: surprised}, {by: i, attack: a, with: unarmed, refused: incapacitated}]}
  - {by: a, move: [2, 4], responses: [{by: f, attack: a, with: glaive}, {by: f, attack: a, with: glaive, refused: any}], dice: {f: {d20: 15, d10: 1}}, expect: {a: {hp: 49}}}
---
title: Each leaving of reach is a chance
combatants:
  a: {classes: {fighter: 1}, hp: 50, at: [0, 0], speed: 60}
  o: {monster: orc, at: [2, 1]}
order: [a, o]
steps:
  - {by: a, move: [[1, 0], [2, 0], [3, 0], [4, 0], [3, 0], [4, 0]], responses: [{by: o, attack: a, with: greataxe, decline: true}, {by: o, attack: a, with: greataxe}], dice: {o: {d20: 15, d12: 1}}, expect: {a: {hp: 46, movement: 30}}}
---
title: Disengage does not cover a readied move
combatants:
  a: {classes: {rogue: 2}, hp: 50, at: [0, 0]}
  o: {monster: orc, at: [1, 0]}
order: [a, o]
steps:
  - {by: a, do: disengage, as: bonus}
  - {by: a, ready: {move: [-3, 0]}}
  - turn: o
  - {by: a, do: release, responses: [{by: o, attack: a, with: greataxe}], dice: {o: {d20: 1}}, expect: {a: {at: [-3, 0]}}}
---
title: Of the shortest ways, the straight one is taken
combatants:
  a: {classes: {fighter: 1}, hp: 40, at: [0, 0]}
  n: {monster: orc, at: [2, -2]}
  s: {monster: orc, at: [2, 2]}
order: [a, n, s]
steps:
  - {by: a, move: [5, 0], responses: [{by: n, attack: a, with: greataxe, refused: not-offered}, {by: s, attack: a, with: greataxe, refused: not-offered}]}
---
title: Alternate diagonals are counted through the turn
options: {diagonals: alternate}
combatants:
  a: {classes: {fighter: 1}, hp: 50, at: [0, 0], weapons: [dagger, glaive]}
  p: {hp: 50, at: [7, 7]}
order: [a, p]
steps:
  - {by: a, move: [5, 5], refused: no-movement}
  - {by: a, move: [1, 1], expect: {a: {movement: 25}}}
  - {by: a, move: [2, 2], expect: {a: {movement: 15}}}
  - {by: a, move: [3, 3], expect: {a: {movement: 10}}}
  - {by: a, attack: p, with: dagger, thrown: true, dice: {a: {d20: [1, 1]}}}
  - turn: a
  - {by: a, move: [4, 4], expect: {a: {movement: 25}}}
---
title: Large creatures reach from any square, and a halfling slips through
combatants:
  o: {monster: ogre, at: [0, 0]}
  a: {classes: {fighter: 1}, hp: 50, at: [2, 2]}
  b: {classes: {fighter: 1}, hp: 50, at: [3, 0]}
  h: {classes: {fighter: 1}, race: halfling, hp: 50, at: [-1, 0]}
  g: {monster: hill-giant, at: [5, 0]}
order: [o, a, b, h, g]
steps:
  - {by: o, attack: b, with: greatclub, refused: out-of-range}
  - {by: o, attack: a, with: greatclub, dice: {o: {d20: 1}}}
  - {by: o, move: [1, 1], refused: any}
  - turn: h
  - {by: h, grapple: o, refused: too-large}
  - {by: h, move: [[0, 0], [1, 0], [2, 0]], expect: {h: {movement: 0}}}
  - turn: g
  - {by: g, attack: b, with: greatclub, as: multiattack, dice: {g: {d20: 1}}}
---
title: No sight passes where two walls meet
map: {walls: [[[1, 0], [1, 1]], [[1, 1], [1, 2]], [[5, 1], [6, 1]], [[6, 1], [6, 0]]]}
combatants:
  a: {classes: {fighter: 5}, hp: 40, at: [0, 0]}
  o: {monster: orc, at: [1, 1]}
  b: {classes: {fighter: 5}, hp: 40, at: [5, 0]}
  c: {monster: orc, at: [6, 1]}
order: [a, o, b, c]
expect: {a: {knows: {o: located}}, b: {knows: {c: located}}}
steps: []
---
title: A wall parts neighbours, for close combat and for Sneak Attack
map: {walls: [[[1, -5], [1, 5]]]}
combatants:
  a: {classes: {rogue: 5}, hp: 40, at: [0, 0], weapons: [shortbow]}
  o: {monster: orc, at: [1, 0]}
  p: {hp: 50, at: [0, 4]}
  al: {classes: {rogue: 5}, hp: 40, at: [1, 4]}
order: [a, o, p, al]
steps:
  - {by: a, attack: p, with: shortbow, responses: [{by: a, use: sneak-attack, refused: any}], dice: {a: {d20: 7, d6: 1}}, outcome: hit}
---
title: A push stops at a wall, and provokes nothing
map: {walls: [[[2, -3], [2, 3]]]}
combatants:
  a: {classes: {fighter: 5}, hp: 40, at: [0, 0]}
  o: {monster: orc, at: [1, 0]}
  g: {monster: goblin, at: [0, 1]}
  b: {classes: {fighter: 1}, hp: 40, at: [-1, 0]}
order: [a, o, g, b]
steps:
  - {by: a, shove: o, effect: push, dice: {a: {d20: 20}, o: {d20: 1}}, outcome: success, expect: {o: {at: [1, 0]}}}
  - {by: a, shove: g, effect: push, responses: [{by: b, attack: g, with: unarmed, refused: not-offered}], dice: {a: {d20: 20}, g: {d20: 1}}, expect: {g: {at: [0, 2]}}}
---
title: A flyer provokes by rising, and falls when restrained
combatants:
  e: {monster: giant-eagle, at: [0, 0], height: 30}
  a: {classes: {fighter: 5}, hp: 40, at: [0, 0], weapons: [glaive, shortbow]}
order: [e, a]
steps:
  - {by: e, attack: a, with: beak, refused: out-of-range}
  - {by: e, move: [0, 0], height: 5, expect: {e: {movement: 55}}}
  - {by: e, attack: a, with: beak, dice: {e: {d20: 1}}}
  - {by: e, move: [0, 0], height: 20, responses: [{by: a, attack: e, with: glaive}], dice: {a: {d20: 1}}}
  - {condition: e, add: restrained, dice: {gm: {d6: [1, 1]}}, expect: {e: {hp: 24, height: 0}}}
---
title: "Cover against spells: Dexterity saves only, and never Sacred Flame"
combatants:
  c: {classes: {cleric: 5, wizard: 1}, hp: 50, spells: [sacred-flame, fireball, hold-person, fire-bolt, magic-missile, acid-splash]}
  p: {hp: 100}
order: [c, p]
steps:
  - {by: c, cast: sacred-flame, targets: [p], cover: three-quarters, dice: {p: {d20: 10}, c: {d8: [1, 1]}}, expect: {p: {hp: 98}}}
  - turn: c
  - {by: c, cast: sacred-flame, targets: [p], cover: total, refused: total-cover}
  - {by: c, cast: magic-missile, targets: [p, p, p], cover: total, refused: total-cover}
  - {by: c, cast: fireball, targets: [p], cover: half, dice: {p: {d20: 9}, c: {d6: [1, 1, 1, 1, 1, 1, 1, 1]}}, expect: {p: {hp: 94}}}
  - turn: c
  - {by: c, cast: hold-person, targets: [p], cover: three-quarters, roll: advantage, dice: {p: {d20: 10}}, expect: {p: {conditions: [paralyzed]}}}
  - {turn: c, dice: {p: {d20: 10}}}
  - {by: c, cast: fireball, targets: [p], dice: {c: {d6: [1, 1, 1, 1, 1, 1, 1, 1]}}, expect: {p: {hp: 86}}}
  - {turn: c, dice: {p: {d20: 11}}, expect: {p: {conditions: []}, c: {concentration: null}}}
