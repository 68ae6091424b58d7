title: To a response, a hit is one chance, before its dice and after them
combatants:
  t: {classes: {paladin: 5}, hp: 50, weapons: [greatsword], features: [great-weapon-fighting]}
  p: {hp: 100}
order: [t, p]
steps:
  - by: t
    attack: p
    responses: [{by: t, use: great-weapon-fighting}, {by: t, use: divine-smite, slot: 1}]
    dice: {t: {d20: 15, d6: [1, 3, 4], d8: [1, 1]}}
    expect: {p: {hp: 91}}
  - by: t
    attack: p
    responses: [{by: t, decline: true}, {by: t, use: great-weapon-fighting, refused: not-offered}]
    dice: {t: {d20: 15, d6: [1, 3]}}
    expect: {p: {hp: 87}}
---
title: Of the shortest ways, the frightened take one that comes no closer, and no longer one
combatants:
  a: {classes: {fighter: 1}, hp: 50, at: [3, 0]}
  o: {monster: orc, at: [0, 0]}
order: [a, o]
steps:
  - {condition: a, add: frightened, source: o}
  - {by: a, move: [0, 3], refused: frightened}
  - {by: a, move: [[3, 1], [2, 2], [2, 3]], refused: frightened}
  - {by: a, move: [2, 3], expect: {a: {at: [2, 3], movement: 15}}}
---
title: With no map, a hidden caster's spell attack is that of an unseen attacker
combatants:
  a: {classes: {wizard: 1}, hp: 50, spells: [fire-bolt]}
  o: {monster: orc}
order: [a, o]
steps:
  - {by: a, do: hide, cover: total, dice: {a: {d20: 19}}, expect: {o: {knows: {a: unknown}}}}
  - turn: a
  - by: a
    cast: fire-bolt
    targets: [o]
    dice: {a: {d20: [1, 15], d10: 2}}
    outcome: hit
    expect: {o: {knows: {a: seen}}}
---
title: Bless's die may be left out after a natural 1 or 20, but counts after a lucky reroll
combatants:
  c: {classes: {cleric: 1}, hp: 9, spells: [bless], weapons: [mace]}
  h: {classes: {fighter: 1}, race: halfling, hp: 9, weapons: [mace]}
  p: {hp: 100}
order: [c, h, p]
steps:
  - {by: c, cast: bless, targets: [c, h]}
  - turn: c
  - {by: c, attack: p, dice: {c: {d20: 1}}, outcome: miss}
  - turn: c
  - {by: c, attack: p, dice: {c: {d20: 20, d4: 2, d6: [1, 1]}}, outcome: crit}
  - {by: c, save: str, dc: 22, dice: {c: {d20: 20, d4: 2}}, outcome: success}
  - turn: h
  - {by: h, attack: p, dice: {h: {d20: [1, 5], d4: 3, d6: 1}}, outcome: hit}
  - {damage: h, portions: [9 fire]}
  - {turn: h, dice: {h: {d20: 20}}, expect: {h: {hp: 1}}}
---
title: The die of a ray at one whom an earlier ray killed may be listed or left out
combatants:
  w: {classes: {warlock: 5}, hp: 30, spells: [eldritch-blast]}
  a: {monster: goblin}
  b: {monster: goblin}
order: [w, a, b]
steps:
  - {by: w, cast: eldritch-blast, targets: [a, a], dice: {w: {d20: 15, d10: 9}}, expect: {a: {status: dead}}}
  - turn: w
  - {by: w, cast: eldritch-blast, targets: [b, b], dice: {w: {d20: [15, 15], d10: 9}}, expect: {b: {status: dead}}}
---
title: Dodge is lost with speed or with the power to act, and is no help against the unseen
combatants:
  b: {classes: {fighter: 1}, hp: 100}
  o: {monster: orc}
order: [b, o]
steps:
  - {by: b, do: dodge}
  - {by: b, save: dex, dc: 10, dice: {b: {d20: [1, 12]}}, outcome: success}
  - {condition: b, add: grappled, source: o}
  - {by: b, save: dex, dc: 10, dice: {b: {d20: 1}}}
  - {condition: b, remove: grappled}
  - {by: b, save: dex, dc: 10, dice: {b: {d20: 1}}}
  - turn: b
  - {by: b, do: dodge}
  - {condition: o, add: invisible}
  - turn: o
  - {by: o, attack: b, with: greataxe, dice: {o: {d20: [1, 2]}}}
  - {condition: b, add: incapacitated}
  - {condition: b, remove: incapacitated}
  - {by: b, save: dex, dc: 10, dice: {b: {d20: 1}}}
---
title: What each condition leaves of a turn's movement
combatants:
  b: {classes: {rogue: 2}, hp: 100, at: [0, 0]}
  o: {monster: orc, at: [9, 9]}
order: [b, o]
steps:
  - {condition: b, add: incapacitated, expect: {b: {movement: 30, bonus_actions: []}}}
  - {by: b, move: [1, 0], expect: {b: {movement: 25}}}
  - {by: b, do: dash, as: bonus, refused: incapacitated}
  - {condition: b, remove: incapacitated}
  - {condition: b, add: stunned, expect: {b: {movement: 0}}}
  - {by: b, move: [2, 0], refused: incapacitated}
  - {condition: b, remove: stunned}
  - {condition: b, add: restrained}
  - {by: b, do: dash, expect: {b: {movement: 0}}}
  - {condition: b, remove: restrained, expect: {b: {movement: 55}}}
  - {condition: b, add: prone}
  - {by: b, move: [3, 0], expect: {b: {movement: 35}}}
  - {by: b, do: stand, expect: {b: {movement: 20}}}
  - {condition: b, add: unconscious, expect: {b: {conditions: [unconscious, prone], status: up}}}
  - {condition: b, remove: unconscious, expect: {b: {conditions: [prone]}}}
---
title: Haste's action holds one attack, whichever action comes first, and its end costs a turn
combatants:
  w: {classes: {wizard: 5}, hp: 41, spells: [haste, fire-bolt]}
  f: {classes: {fighter: 5}, hp: 41, weapons: [shortsword, dagger]}
  p: {ac: 30, hp: 100}
order: [w, f, p]
steps:
  - {by: w, cast: haste, targets: [f], expect: {f: {ac: 12}}}
  - {turn: f, expect: {f: {movement: 60}}}
  - {by: f, attack: p, with: shortsword, dice: {f: {d20: 2}}}
  - {by: f, attack: p, with: shortsword, dice: {f: {d20: 2}}}
  - {by: f, attack: p, with: shortsword, dice: {f: {d20: 2}}}
  - {by: f, attack: p, with: shortsword, refused: no-action}
  - turn: f
  - {by: f, do: dash, expect: {f: {movement: 120}}}
  - {by: f, attack: p, with: shortsword, dice: {f: {d20: 2}}}
  - {by: f, attack: p, with: shortsword, dice: {f: {d20: 2}}}
  - {by: f, attack: p, with: shortsword, refused: no-action}
  - turn: f
  - {by: f, attack: p, with: shortsword, dice: {f: {d20: 2}}}
  - {by: f, do: dodge}
  - {by: f, attack: p, with: shortsword, refused: no-action}
  - {by: f, attack: p, with: dagger, as: off-hand, dice: {f: {d20: 2}}}
  - turn: w
  - {damage: w, portions: [1 fire], dice: {w: {d20: 1}}, expect: {f: {ac: 10}}}
  - {turn: f, expect: {f: {movement: 0}}}
  - {by: f, do: dodge, refused: any}
  - turn: f
  - {by: f, do: dodge}
---
title: Pact slots pay for smites and reactions, and return on a short rest
combatants:
  t: {classes: {paladin: 2, warlock: 3}, abilities: {str: 16, cha: 14}, hp: 41, weapons: [longsword], spells: [bless, hellish-rebuke, cure-wounds]}
  p: {hp: 100}
order: [t, p]
expect: {t: {slots: {1: 2, 2: 2}}}
steps:
  - {by: t, attack: p, with: longsword, responses: [{by: t, use: divine-smite, slot: 2}], dice: {t: {d20: 15, d8: [1, 1, 1, 1]}}, expect: {t: {slots: {1: 2, 2: 1}}, p: {hp: 93}}}
  - turn: t
  - {by: t, attack: p, with: longsword, responses: [{by: t, use: divine-smite, slot: 3, refused: no-slot}, {by: t, use: divine-smite}], dice: {t: {d20: 15, d8: [1, 1, 1]}}, expect: {t: {slots: {1: 1, 2: 1}}}}
  - {rest: short, expect: {t: {slots: {1: 1, 2: 2}}}}
  - turn: p
  - {by: p, attack: t, with: unarmed, responses: [{by: t, cast: hellish-rebuke}], dice: {p: {d20: [15, 1]}, t: {d10: [1, 1, 1]}}, expect: {t: {slots: {1: 1, 2: 1}}}}
---
title: Reliable Talent, Jack of All Trades, Bless, Bane and Guidance each keep to their own rolls
combatants:
  c: {classes: {cleric: 5}, hp: 90, spells: [guidance, bless, resistance]}
  k: {classes: {cleric: 5}, hp: 90, spells: [bless, bane], side: foes}
  r: {classes: {rogue: 11, bard: 2}, skills: [stealth, thieves-tools], expertise: [stealth], hp: 90, weapons: [dagger]}
order: [c, k, r]
steps:
  - {by: r, check: stealth, dc: 20, dice: {r: {d20: 1}}, outcome: success}
  - {by: r, check: athletics, dc: 4, dice: {r: {d20: 1}}, outcome: failure}
  - {by: r, check: athletics, dc: 3, dice: {r: {d20: 1}}, outcome: success}
  - {by: r, check: thieves-tools, dc: 15, dice: {r: {d20: 1}}, outcome: success}
  - {by: c, cast: bless, targets: [r, c]}
  - turn: k
  - {by: k, cast: bless, targets: [r]}
  - {by: r, save: wis, dc: 12, dice: {r: {d20: 9, d4: 3}}, outcome: success}
  - turn: k
  - {by: k, cast: bane, targets: [r], dice: {r: {d20: 1, d4: 1}}}
  - {by: r, save: wis, dc: 12, dice: {r: {d20: 9, d4: [4, 1]}}, outcome: success}
  - {condition: r, add: stunned}
  - {by: r, save: dex, dc: 1, outcome: failure}
  - {condition: r, remove: stunned}
  - {damage: c, portions: [2 fire], dice: {c: {d20: 8, d4: 2}}, expect: {c: {concentration: bless}}}
  - turn: c
  - {by: c, cast: guidance, targets: [r]}
  - {by: r, check: athletics, dc: 7, responses: [{by: r, use: guidance}], dice: {r: {d20: 1, d4: 4}}, outcome: success, expect: {c: {concentration: null}}}
---
title: A spider's poison on one whom it drops, and on one whom its bite has dropped
combatants:
  s: {monster: giant-spider}
  a: {classes: {fighter: 1}, hp: 6, max_hp: 20}
  b: {classes: {fighter: 1}, hp: 4, max_hp: 20}
  d: {classes: {fighter: 1}, race: dwarf, hp: 40}
  g: {monster: commoner, side: party}
order: [s, d, g, a, b]
steps:
  - {by: s, attack: a, with: bite, dice: {s: {d20: 15, d8: [1, 2, 2]}, a: {d20: 2}}, expect: {a: {hp: 0, status: stable, conditions: [unconscious, prone, poisoned, paralyzed]}}}
  - turn: s
  - {by: s, attack: d, with: bite, dice: {s: {d20: 15, d8: [1, 4, 3]}, d: {d20: [2, 15]}}, expect: {d: {hp: 35}}}
  - turn: s
  - {by: s, attack: g, with: bite, dice: {s: {d20: 15, d8: [8]}}, expect: {g: {status: dead}}}
  - turn: s
  - {by: s, attack: b, with: bite, dice: {s: {d20: 15, d8: [1, 2, 2]}, b: {d20: 2}}, expect: {b: {status: dying, death_saves: {failures: 1}}}}
---
title: A threshold is met after resistance and vulnerability, and before temporary hit points
combatants:
  c: {classes: {cleric: 1}, hp: 100, damage_threshold: 10, spells: [bless], vulnerabilities: [fire], resistances: [cold]}
order: [c]
steps:
  - {by: c, cast: bless, targets: [c]}
  - {temp_hp: c, amount: 5}
  - {damage: c, portions: [9 acid, 19 cold], expect: {c: {temp_hp: 5, hp: 100}}}
  - {damage: c, portions: [5 fire, 11 fire, 11 fire], dice: {c: {d20: [9, 9], d4: [1, 1]}}, expect: {c: {hp: 51, concentration: null}}}
