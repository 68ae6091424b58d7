title: With max-plus-roll, extra dice are maximised and a rider is not
options: {critical_hits: max-plus-roll}
combatants:
  v: {classes: {rogue: 3, barbarian: 9}, race: half-orc, abilities: {str: 16}, hp: 40, weapons: [rapier], spells: [fire-bolt]}
  r: {classes: {rogue: 3}, abilities: {str: 16}, hp: 40, weapons: [rapier]}
  sp: {monster: giant-spider}
  p: {hp: 200}
order: [v, r, sp, p]
steps:
  - {by: v, attack: p, with: rapier, dice: {v: {d20: 20, d8: [1, 2, 3]}}, expect: {p: {hp: 183}}}
  - turn: r
  - {by: r, attack: p, with: rapier, roll: advantage, responses: [{by: r, use: sneak-attack}], dice: {r: {d20: [20, 1], d8: 1, d6: [1, 1]}}, expect: {p: {hp: 157}}}
  - turn: sp
  - {by: sp, attack: p, with: bite, dice: {sp: {d20: 20, d8: [1, 2, 2]}, p: {d20: 1}}, expect: {p: {hp: 141}}}
---
title: With double-total, flat bonuses double and a rider does not
options: {critical_hits: double-total}
combatants:
  r: {classes: {fighter: 5}, abilities: {str: 16}, features: [great-weapon-master], hp: 40, weapons: [greatsword]}
  sp: {monster: giant-spider}
  p: {hp: 200}
order: [r, sp, p]
steps:
  - {by: r, attack: p, with: greatsword, using: [great-weapon-master], dice: {r: {d20: 20, d6: [1, 2]}}, expect: {p: {hp: 168}}}
  - {by: r, attack: p, with: unarmed, dice: {r: {d20: 20}}, expect: {p: {hp: 160}}}
  - turn: sp
  - {by: sp, attack: p, with: bite, dice: {sp: {d20: 20, d8: [1, 2, 2]}, p: {d20: 1}}, expect: {p: {hp: 148}}}
---
title: A wider critical range is for weapon attacks, and Shield stops no critical hit
combatants:
  f: {classes: {fighter: 15, wizard: 1}, features: [superior-critical], hp: 40, weapons: [longsword], spells: [shocking-grasp]}
  g: {classes: {fighter: 3}, features: [improved-critical], hp: 40, weapons: [longsword]}
  w: {classes: {wizard: 3}, side: foes, hp: 40, spells: [shield]}
  p: {ac: 30, hp: 200}
order: [f, g, w, p]
steps:
  - {by: f, attack: p, with: longsword, dice: {f: {d20: 18, d8: [1, 1]}}, outcome: crit}
  - {by: f, attack: p, with: unarmed, dice: {f: {d20: 19}}, outcome: crit}
  - {by: f, attack: w, with: longsword, responses: [{by: w, cast: shield}], dice: {f: {d20: 20, d8: [1, 1]}}, outcome: crit, expect: {w: {hp: 38, ac: 15}}}
  - turn: f
  - {by: f, cast: shocking-grasp, targets: [p], dice: {f: {d20: 19}}, outcome: miss}
  - turn: g
  - {by: g, attack: p, with: longsword, roll: disadvantage, dice: {g: {d20: [20, 19], d8: [1, 1]}}, outcome: crit}
---
title: Brutal Critical and Savage Attacks add the weapon's dice, in melee
combatants:
  b: {classes: {barbarian: 13, paladin: 2}, race: half-orc, hp: 40, weapons: [greataxe, javelin, {item: maul, id: m, extra: 1d4 fire}]}
  p: {hp: 100}
order: [b, p]
steps:
  - {by: b, attack: p, with: greataxe, responses: [{by: b, use: divine-smite, slot: 1}], dice: {b: {d20: 20, d12: [1, 1, 1, 1, 1], d8: [1, 1, 1, 1]}}, expect: {p: {hp: 91}}}
  - {by: b, attack: p, with: javelin, thrown: true, dice: {b: {d20: 20, d6: [1, 1]}}, expect: {p: {hp: 89}}}
  - turn: b
  - {by: b, attack: p, with: unarmed, dice: {b: {d20: 20}}, expect: {p: {hp: 88}}}
  - {by: b, attack: p, with: m, dice: {b: {d20: 20, d6: [1, 1, 1, 1, 1, 1, 1], d4: [1, 1]}}, expect: {p: {hp: 79}}}
---
title: The concentration DC follows defences and the threshold, and 0 asks for no save
combatants:
  c: {classes: {cleric: 5}, features: [war-caster], hp: 60, immunities: [poison], resistances: [cold], vulnerabilities: [acid], spells: [bless, shield-of-faith]}
  s: {classes: {sorcerer: 5}, hp: 60, damage_threshold: 5, spells: [bless]}
order: [c, s]
steps:
  - {by: c, cast: bless, targets: [c]}
  - {damage: c, portions: [10 poison, 1 cold]}
  - {damage: c, portions: [43 cold], dice: {c: {d20: [1, 9], d4: 1}}, expect: {c: {hp: 39, concentration: bless}}}
  - {damage: c, portions: [11 acid, 1 fire], dice: {c: {d20: [1, 9], d4: 1}}, expect: {c: {hp: 16, concentration: null}}}
  - turn: s
  - {by: s, cast: bless, targets: [c]}
  - {damage: s, portions: [4 fire]}
  - {damage: s, portions: [5 fire], dice: {s: {d20: 7}}, expect: {s: {concentration: bless}}}
  - {damage: s, portions: [55 fire, 5 fire], expect: {s: {concentration: null, status: dying, death_saves: {failures: 1}}}}
---
title: All save against an area before its damage breaks anyone's Bless
combatants:
  c: {classes: {cleric: 1}, hp: 100, spells: [bless]}
  f: {classes: {fighter: 1}, hp: 100}
  mage: {monster: mage}
order: [c, f, mage]
steps:
  - {by: c, cast: bless, targets: [c, f]}
  - turn: mage
  - {by: mage, cast: fireball, targets: [c, f], dice: {mage: {d6: [3, 3, 3, 3, 3, 3, 3, 3]}, c: {d20: [1, 1], d4: [1, 1]}, f: {d20: 10, d4: 4}}, expect: {c: {hp: 76, concentration: null}, f: {hp: 88}}}
---
title: Defences go type by type, then the sum meets the threshold
combatants:
  w: {monster: werewolf, hp: 100}
  sp: {monster: specter, hp: 100}
  ga: {monster: gargoyle, hp: 100}
  sk: {monster: skeleton, hp: 100}
  st: {hp: 100, conditions: [petrified], resistances: [fire]}
  th: {hp: 100, resistances: [fire], damage_threshold: 10}
  imp: {monster: imp, hp: 100}
order: [w, sp, ga, sk, st, th, imp]
steps:
  - {damage: w, portions: [10 slashing], expect: {w: {hp: 100}}}
  - {damage: w, portions: [10 slashing], silvered: true, expect: {w: {hp: 90}}}
  - {damage: sp, portions: [10 slashing], silvered: true, expect: {sp: {hp: 95}}}
  - {damage: sp, portions: [10 slashing + 11 fire], magical: true, expect: {sp: {hp: 80}}}
  - {damage: sp, portions: [3 fire + 3 fire], expect: {sp: {hp: 77}}}
  - {damage: sp, portions: [3 fire + 3 cold], expect: {sp: {hp: 75}}}
  - {damage: sk, portions: [3 bludgeoning + 3 poison], expect: {sk: {hp: 94}}}
  - {damage: st, portions: [9 fire, 9 cold], expect: {st: {hp: 92}}}
  - {damage: th, portions: [19 fire], expect: {th: {hp: 100}}}
  - {damage: th, portions: [2d6+8 fire + 1d4 - 5 cold + 1d4 acid], dice: {gm: {d6: [5, 5], d4: [1, 1]}}, expect: {th: {hp: 90}}}
---
title: A penalty eats extra damage of its own type only
combatants:
  w: {classes: {rogue: 1, paladin: 2}, abilities: {str: 4, dex: 4}, hp: 100, weapons: [dagger]}
  imp: {monster: imp, hp: 100}
  p: {hp: 100}
order: [w, imp, p]
steps:
  - {by: w, attack: p, with: dagger, roll: advantage, responses: [{by: w, use: sneak-attack}], dice: {w: {d20: [15, 15], d4: 1, d6: 3}}, expect: {p: {hp: 99}}}
  - turn: w
  - {by: w, attack: imp, with: dagger, responses: [{by: w, use: divine-smite, slot: 1}], dice: {w: {d20: 19, d4: 1, d8: [1, 1, 1]}}, expect: {imp: {hp: 97}}}
---
title: Uncanny Dodge halves an attack that is seen, and no dart or rider
combatants:
  o: {monster: flying-snake}
  mage: {monster: mage}
  sp: {monster: giant-spider}
  r: {classes: {rogue: 5}, hp: 100}
order: [o, mage, sp, r]
steps:
  - {by: o, attack: r, with: bite, responses: [{by: r, use: uncanny-dodge}], dice: {o: {d20: 15, d4: [1, 1, 1]}}, expect: {r: {hp: 98}}}
  - turn: mage
  - turn: mage
  - {by: mage, cast: magic-missile, targets: [r, r, r], responses: [{by: r, use: uncanny-dodge, refused: not-offered}], dice: {mage: {d4: [1, 1, 1]}}, expect: {r: {hp: 92}}}
  - turn: sp
  - {by: sp, attack: r, with: bite, responses: [{by: r, use: uncanny-dodge}], dice: {sp: {d20: 15, d8: [4, 4, 4]}, r: {d20: 1}}, expect: {r: {hp: 81}}}
  - turn: mage
  - {condition: mage, add: invisible}
  - {by: mage, cast: fire-bolt, targets: [r], responses: [{by: r, use: uncanny-dodge, refused: must-see}], dice: {mage: {d20: [15, 15], d10: [1, 1]}}}
---
title: Slots, cantrips, saves and casting abilities of the multiclassed
combatants:
  a: {classes: {fighter: 4, ranger: 4}, hp: 10, max_hp: 60, weapons: [dagger]}
  b: {classes: {wizard: 1, barbarian: 16}, hp: 60, spells: [fire-bolt]}
  c: {classes: {paladin: 3, ranger: 3}, hp: 60}
  d: {classes: {paladin: 5}, hp: 60}
  e: {classes: {paladin: 5, fighter: 1}, hp: 60}
  f: {classes: {paladin: 1, wizard: 1}, hp: 60}
  g: {classes: {paladin: 5, warlock: 2}, hp: 60}
  h: {classes: {fighter: 5}, race: tiefling, hp: 60, spells: [fire-bolt]}
  i: {classes: {paladin: 5, ranger: 1}, hp: 60}
  j: {classes: {wizard: 1, cleric: 1, fighter: 1}, abilities: {int: 18, wis: 12}, hp: 60, spells: [hold-person, guiding-bolt, fire-bolt], weapons: [longsword]}
  p: {ac: 15, hp: 100}
order: [a, b, c, d, e, f, g, h, i, j, p]
expect: {a: {proficiency: 3, hit_dice: 8, slots: {1: 3}}, b: {proficiency: 6, slots: {1: 2}}, c: {slots: {1: 3, 2: 0}}, d: {slots: {1: 4, 2: 2}}, e: {slots: {1: 4, 2: 2}}, f: {slots: {1: 2}}, g: {slots: {1: 6, 2: 2}}, i: {slots: {1: 4, 2: 2}}, p: {proficiency: 2}}
steps:
  - {by: a, attack: p, with: dagger, dice: {a: {d20: 1}}}
  - {by: a, attack: p, with: dagger, refused: no-action}
  - {by: a, use: second-wind, dice: {a: {d10: 1}}, expect: {a: {hp: 15}}}
  - turn: b
  - {by: b, cast: fire-bolt, targets: [p], dice: {b: {d20: 9, d10: [1, 1, 1, 1]}}, expect: {p: {hp: 96}}}
  - {by: b, save: str, dc: 10, dice: {b: {d20: 9}}, outcome: failure}
  - turn: h
  - {by: h, cast: fire-bolt, targets: [p], dice: {h: {d20: 12, d10: [1, 1]}}, expect: {p: {hp: 94}}}
  - turn: j
  - {by: j, cast: guiding-bolt, targets: [p], dice: {j: {d20: 11}}, outcome: miss}
  - turn: j
  - {by: j, attack: p, with: longsword, dice: {j: {d20: 13, d8: 1}}, outcome: hit}
---
title: What helps or hinders a check does so for initiative
combatants:
  a: {classes: {fighter: 1}, features: [alert], surprised: true, hp: 10}
  b: {classes: {barbarian: 7}, hp: 10}
  c: {classes: {fighter: 1}, conditions: [poisoned], hp: 10}
  d: {classes: {fighter: 7}, features: [remarkable-athlete], hp: 10}
  e: {classes: {bard: 5}, abilities: {dex: 11}, hp: 10}
  f: {classes: {rogue: 11}, hp: 10}
  g: {hp: 10}
dice: {a: {d20: 10}, b: {d20: [1, 12]}, c: {d20: [20, 3]}, d: {d20: 10}, e: {d20: 11}, f: {d20: 2}, g: {d20: 12}}
expect: {turn: a, a: {initiative: 15}, b: {initiative: 12}, c: {initiative: 3}, d: {initiative: 12}, e: {initiative: 12}, f: {initiative: 2}}
steps:
  - {by: a, do: dodge}
  - {by: a, do: end-turn, expect: {turn: e}}
  - {by: e, do: end-turn, expect: {turn: b}}
  - {by: b, do: end-turn, expect: {turn: d}}
  - {by: d, do: end-turn, expect: {turn: g}}
---
title: What helps a save helps a death save, and only the die makes a 1 or a 20
combatants:
  pal: {classes: {paladin: 6}, abilities: {cha: 16}, hp: 40, at: [0, 0], spells: [bless]}
  b: {classes: {fighter: 1}, hp: 0, max_hp: 12, at: [1, 0]}
  m: {classes: {monk: 14}, hp: 0, max_hp: 50, at: [9, 0]}
  x: {hp: 0, max_hp: 5, at: [5, 5]}
order: [pal, b, m, x]
expect: {b: {status: dying, conditions: [unconscious, prone]}, x: {status: dead}}
steps:
  - {by: pal, cast: bless, targets: [b]}
  - {turn: b, dice: {b: {d20: 6, d4: 1}}, expect: {b: {death_saves: {successes: 1}}}}
  - {turn: m, dice: {m: {d20: 5}}, expect: {m: {death_saves: {successes: 1}}}}
  - {heal: m, amount: 1}
  - {turn: b, dice: {b: {d20: 17, d4: 4}}, expect: {b: {hp: 0, death_saves: {successes: 2}}}}
  - {turn: b, dice: {b: {d20: 1, d4: 4}}, expect: {b: {hp: 0, death_saves: {successes: 2, failures: 2}}}}
  - {temp_hp: b, amount: 5, expect: {b: {status: dying}}}
  - {turn: b, dice: {b: {d20: 20, d4: 4}}, expect: {b: {hp: 1, movement: 30}}}
  - {by: b, do: stand, expect: {b: {movement: 15}}}
---
title: Hit dice go largest first, and heal no less than 0
combatants:
  a: {classes: {fighter: 2, wizard: 3}, abilities: {con: 6}, hp: 2, max_hp: 30}
  b: {classes: {fighter: 1}, hp: 12}
  o: {monster: orc, hp: 1, max_hp: 15}
order: [a, b, o]
steps:
  - turn: b
  - {rest: short, hit_dice: {a: 6}, refused: any}
  - {rest: short, hit_dice: {a: 3}, dice: {a: {d10: [1, 5], d6: 4}}, expect: {turn: a, round: 2, a: {hp: 7, hit_dice: 2}}}
  - {rest: short, hit_dice: {o: 1}, dice: {o: {d8: 2}}, expect: {o: {hp: 6, hit_dice: 1}}}
  - {temp_hp: a, amount: 3}
  - {rest: long, expect: {a: {hp: 30, temp_hp: 0, hit_dice: 4}, o: {hp: 15}}}
  - {damage: b, portions: [12 fire]}
  - {turn: b, dice: {b: {d20: 10}}}
  - {turn: b, dice: {b: {d20: 10}}}
  - {turn: b, dice: {b: {d20: 10}}}
  - {rest: short, dice: {b: {d4: 1}}, expect: {b: {hp: 1, status: up}}}
