title: Action Surge adds a whole action, and no bonus action
combatants:
  f: {classes: {fighter: 5}, hp: 40, weapons: [shortsword, dagger]}
  p: {ac: 30, hp: 100}
order: [f, p]
steps:
  - {by: f, attack: p, with: shortsword, dice: {f: {d20: 2}}}
  - {by: f, do: dodge, refused: no-action}
  - {by: f, attack: p, with: dagger, as: off-hand, dice: {f: {d20: 2}}}
  - {by: f, use: action-surge}
  - {by: f, attack: p, with: shortsword, dice: {f: {d20: 2}}}
  - {by: f, attack: p, with: shortsword, dice: {f: {d20: 2}}}
  - {by: f, attack: p, with: shortsword, dice: {f: {d20: 2}}}
  - {by: f, attack: p, with: shortsword, refused: no-action}
  - {by: f, attack: p, with: dagger, as: off-hand, refused: no-bonus-action}
  - {by: f, use: action-surge, refused: no-uses}
  - rest: short
  - {by: f, use: action-surge}
  - {by: f, do: dash}
  - {by: f, do: dash, expect: {f: {movement: 90}}}
  - {by: f, do: dash, refused: no-action}
---
title: "The off-hand attack: light melee weapons, a free hand, and the Attack action"
combatants:
  f: {classes: {fighter: 1}, abilities: {str: 6, dex: 6}, hp: 40, weapons: [shortsword, dagger, longsword, hand-crossbow, handaxe]}
  t: {classes: {fighter: 1}, abilities: {str: 16}, features: [two-weapon-fighting], hp: 40, weapons: [handaxe, {item: handaxe, id: two, magic: 1}]}
  s: {classes: {fighter: 1}, shield: true, hp: 40, weapons: [shortsword, dagger, greatsword, longsword, longbow]}
  o: {classes: {fighter: 1}, hp: 40, weapons: [shortsword]}
  p: {ac: 1, hp: 100}
order: [f, t, s, o, p]
steps:
  - {by: f, attack: p, with: shortsword, dice: {f: {d20: 1}}}
  - {by: f, attack: p, with: longsword, as: off-hand, refused: needs-light-weapon}
  - {by: f, attack: p, with: unarmed, as: off-hand, refused: needs-light-weapon}
  - {by: f, attack: p, with: hand-crossbow, as: off-hand, refused: needs-light-weapon}
  - {by: f, attack: p, with: dagger, as: off-hand, dice: {f: {d20: 10, d4: 4}}, expect: {p: {hp: 98}}}
  - turn: t
  - {by: t, attack: p, with: handaxe, thrown: true, dice: {t: {d20: 1}}, expect: {t: {bonus_actions: [second-wind, off-hand]}}}
  - {by: t, attack: p, with: two, thrown: true, as: off-hand, dice: {t: {d20: 10, d6: 4}}, expect: {p: {hp: 90}}}
  - turn: s
  - {by: s, attack: p, with: greatsword, refused: any}
  - {by: s, attack: p, with: longbow, refused: any}
  - {by: s, attack: p, with: longsword, two_handed: true, refused: any}
  - {by: s, attack: p, with: shortsword, dice: {s: {d20: 1}}, expect: {s: {bonus_actions: [second-wind]}}}
  - {by: s, attack: p, with: dagger, as: off-hand, refused: any}
  - turn: o
  - {by: o, attack: p, with: shortsword, dice: {o: {d20: 1}}, expect: {o: {bonus_actions: [second-wind]}}}
  - {by: o, attack: p, with: shortsword, as: off-hand, refused: any}
  - turn: f
  - {by: f, attack: p, with: unarmed, dice: {f: {d20: 1}}}
  - {by: f, attack: p, with: dagger, as: off-hand, refused: needs-light-weapon}
  - turn: f
  - {by: f, shove: p, dice: {f: {d20: 1}, p: {d20: 10}}}
  - {by: f, attack: p, with: dagger, as: off-hand, refused: needs-light-weapon}
  - turn: f
  - {by: f, attack: p, with: longsword, as: off-hand, refused: needs-attack-action}
  - {by: f, ready: {attack: p, with: shortsword}}
  - {by: f, do: release, dice: {f: {d20: 1}}}
  - {by: f, attack: p, with: dagger, as: off-hand, refused: needs-attack-action}
---
title: Multiattack holds its own attacks, and opens no off-hand attack
combatants:
  cap: {monster: bandit-captain}
  bear: {monster: brown-bear}
  orc: {monster: orc}
  vet: {monster: veteran}
  p: {ac: 30, hp: 100, side: party}
order: [cap, bear, orc, vet, p]
steps:
  - {by: cap, attack: p, with: scimitar, as: multiattack, dice: {cap: {d20: 2}}}
  - {by: cap, attack: p, with: dagger, as: multiattack, dice: {cap: {d20: 2}}}
  - {by: cap, attack: p, with: dagger, as: multiattack, refused: not-in-multiattack}
  - {by: cap, grapple: p, refused: no-action}
  - {by: cap, attack: p, with: scimitar, refused: no-action}
  - {by: cap, attack: p, with: scimitar, as: multiattack, dice: {cap: {d20: 2}}}
  - {by: cap, attack: p, with: scimitar, as: multiattack, refused: no-action}
  - {by: cap, attack: p, with: dagger, as: off-hand, refused: needs-attack-action}
  - turn: bear
  - {by: bear, attack: p, with: unarmed, as: multiattack, refused: not-in-multiattack}
  - {by: bear, attack: p, with: bite, dice: {bear: {d20: 2}}}
  - {by: bear, attack: p, with: claws, refused: no-action}
  - turn: orc
  - {by: orc, attack: p, with: greataxe, as: multiattack, refused: not-available}
  - {by: orc, attack: p, with: longsword, refused: not-available}
  - turn: bear
  - {by: bear, ready: {attack: p, with: bite}}
  - turn: orc
  - {by: bear, do: release, dice: {bear: {d20: 2}}}
  - {by: bear, attack: p, with: claws, as: multiattack, refused: not-your-turn}
---
title: Martial Arts gives an unarmed bonus attack after a monk weapon only
combatants:
  m: {classes: {monk: 5}, abilities: {dex: 16, wis: 14}, hp: 40, weapons: [quarterstaff, longsword, dagger]}
  p: {hp: 100}
order: [m, p]
expect: {m: {movement: 40}}
steps:
  - {by: m, attack: p, with: unarmed, as: bonus, refused: not-available}
  - {by: m, attack: p, with: dagger, dice: {m: {d20: 4, d6: 6}}, expect: {p: {hp: 91}}}
  - {by: m, attack: p, with: quarterstaff, as: bonus, refused: not-available}
  - {by: m, attack: p, with: unarmed, as: bonus, dice: {m: {d20: 20, d6: [1, 2]}}, expect: {p: {hp: 85}}}
  - {by: m, attack: p, with: quarterstaff, two_handed: true, dice: {m: {d20: 4, d8: 7}}, expect: {p: {hp: 75}}}
  - {by: m, attack: p, with: unarmed, as: bonus, refused: no-bonus-action}
  - turn: m
  - {by: m, attack: p, with: longsword, dice: {m: {d20: 9}}, outcome: miss}
  - {by: m, attack: p, with: unarmed, as: bonus, refused: not-available}
---
title: A druid in beast form takes Extra Attack or Multiattack, one to an action
combatants:
  d: {classes: {druid: 8, fighter: 5}, hp: 60}
  p: {ac: 30, hp: 100}
order: [d, p]
steps:
  - {by: d, use: wild-shape, choice: brown-bear}
  - turn: d
  - {by: d, attack: p, with: claws, dice: {d: {d20: 2}}}
  - {by: d, attack: p, with: claws, dice: {d: {d20: 2}}}
  - {by: d, attack: p, with: bite, as: multiattack, refused: no-action}
  - {by: d, use: action-surge}
  - {by: d, attack: p, with: bite, as: multiattack, dice: {d: {d20: 2}}}
  - {by: d, attack: p, with: claws, as: multiattack, dice: {d: {d20: 2}}}
  - {by: d, attack: p, with: claws, refused: no-action}
---
title: Sneak Attack by weapon, by ally, and through Booming Blade
combatants:
  r: {classes: {rogue: 5}, abilities: {dex: 16}, hp: 40, weapons: [dagger, shortsword, club, shortbow], at: [0, 0], spells: [fire-bolt, booming-blade]}
  al: {classes: {fighter: 1}, hp: 40, at: [2, 0]}
  p: {hp: 200, at: [1, 0]}
order: [r, al, p]
steps:
  - {by: r, attack: p, with: dagger, responses: [{by: r, use: sneak-attack}], dice: {r: {d20: 10, d4: 1, d6: [1, 1, 1]}}, expect: {p: {hp: 193}}}
  - {by: r, attack: p, with: shortsword, as: off-hand, responses: [{by: r, use: sneak-attack, refused: once-per-turn}], dice: {r: {d20: 10, d6: 1}}, expect: {p: {hp: 192}}}
  - turn: r
  - {by: r, attack: p, with: club, responses: [{by: r, use: sneak-attack, refused: any}], dice: {r: {d20: 10, d4: 1}}}
  - turn: r
  - {by: r, attack: p, with: unarmed, responses: [{by: r, use: sneak-attack, refused: any}], dice: {r: {d20: 10}}}
  - turn: r
  - {by: r, attack: p, with: shortbow, responses: [{by: r, use: sneak-attack, refused: any}], dice: {r: {d20: [10, 10], d6: 1}}}
  - turn: r
  - {by: r, attack: p, with: shortbow, roll: advantage, responses: [{by: r, use: sneak-attack}], dice: {r: {d20: 10, d6: [1, 1, 1, 1]}}}
  - turn: r
  - {by: r, cast: booming-blade, targets: [p], with: dagger, responses: [{by: r, use: sneak-attack}], dice: {r: {d20: 20, d4: [1, 1], d8: [1, 1], d6: [1, 1, 1, 1, 1, 1]}}, expect: {p: {hp: 166}}}
  - {condition: al, add: stunned}
  - turn: r
  - {by: r, attack: p, with: dagger, responses: [{by: r, use: sneak-attack, refused: any}], dice: {r: {d20: 10, d4: 1}}}
  - {by: r, attack: p, with: shortsword, as: off-hand, responses: [{by: r, use: sneak-attack, refused: not-offered}], dice: {r: {d20: 1}}}
---
title: Divine Smite has a cap, one use a hit, and needs melee
combatants:
  t: {classes: {paladin: 5, sorcerer: 7}, abilities: {str: 16}, hp: 40, weapons: [longsword, javelin, longbow], spells: [shield-of-faith]}
  z: {monster: skeleton, hp: 200}
  p: {hp: 200}
order: [t, z, p]
steps:
  - {by: t, cast: shield-of-faith, targets: [t]}
  - {by: t, attack: z, with: longsword, responses: [{by: t, use: divine-smite, slot: 5}], dice: {t: {d20: 15, d8: [1, 1, 1, 1, 1, 1, 1]}}, expect: {z: {hp: 190}, t: {slots: {5: 0}}}}
  - {by: t, attack: p, with: javelin, thrown: true, responses: [{by: t, use: divine-smite, slot: 1, refused: any}], dice: {t: {d20: 15, d6: 1}}}
  - turn: t
  - {by: t, attack: p, with: longsword, responses: [{by: t, use: divine-smite, slot: 5, refused: no-slot}], dice: {t: {d20: 15, d8: 1}}}
  - {by: t, attack: p, with: longsword, responses: [{by: t, use: divine-smite}, {by: t, use: divine-smite, slot: 1, refused: any}], dice: {t: {d20: 15, d8: [1, 1, 1]}}, expect: {t: {slots: {1: 2}}}}
  - turn: t
  - {by: t, attack: p, with: longsword, responses: [{by: t, use: divine-smite, slot: 1, refused: not-offered}], dice: {t: {d20: 1}}}
  - {by: t, use: divine-smite, slot: 1, refused: any}
---
title: The weapon's dice come first, in whatever order the choices are listed
combatants:
  t: {classes: {paladin: 5}, abilities: {str: 16}, features: [savage-attacker, great-weapon-fighting], hp: 40, weapons: [longsword, greatsword, javelin]}
  p: {hp: 200}
order: [t, p]
steps:
  - {by: t, attack: p, with: longsword, responses: [{by: t, use: divine-smite, slot: 1}, {by: t, use: savage-attacker}], dice: {t: {d20: 15, d8: [2, 7, 1, 3]}}, expect: {p: {hp: 186}}}
  - {by: t, attack: p, with: longsword, responses: [{by: t, use: savage-attacker, refused: once-per-turn}], dice: {t: {d20: 15, d8: 3}}, expect: {p: {hp: 180}}}
  - turn: t
  - {by: t, attack: p, with: longsword, responses: [{by: t, use: savage-attacker}], dice: {t: {d20: 20, d8: [8, 1, 5, 5]}}, expect: {p: {hp: 167}}}
  - {by: t, attack: p, with: greatsword, responses: [{by: t, use: great-weapon-fighting}, {by: t, use: divine-smite, slot: 1}], dice: {t: {d20: 15, d6: [1, 2, 3, 1], d8: [1, 2]}}, expect: {p: {hp: 157}}}
  - turn: t
  - {by: t, attack: p, with: greatsword, responses: [{by: t, use: divine-smite, slot: 1}, {by: t, use: great-weapon-fighting}], dice: {t: {d20: 15, d6: [1, 2, 3, 1], d8: [1, 2]}}, expect: {p: {hp: 147}}}
  - {by: t, attack: p, with: javelin, thrown: true, responses: [{by: t, use: savage-attacker, refused: any}], dice: {t: {d20: 15, d6: 1}}}
  - turn: t
  - {by: t, attack: p, with: longsword, responses: [{by: t, use: great-weapon-fighting, refused: any}], dice: {t: {d20: 15, d8: 1}}}
  - {by: t, attack: p, with: longsword, two_handed: true, responses: [{by: t, use: great-weapon-fighting}], dice: {t: {d20: 20, d10: [1, 5, 4]}}, expect: {p: {hp: 127}}}
---
title: Great Weapon Master's bonus attack needs a melee weapon's kill or critical hit on its turn
combatants:
  f: {classes: {fighter: 5}, abilities: {str: 16}, features: [great-weapon-master], hp: 40, weapons: [greatsword, longsword, heavy-crossbow, handaxe], at: [0, 0]}
  p: {hp: 200, at: [1, 0]}
  q: {hp: 1, at: [0, 1]}
  u: {hp: 1, at: [1, 1]}
order: [f, p, q, u]
steps:
  - {by: f, attack: p, with: longsword, using: [great-weapon-master], refused: any}
  - {by: f, attack: p, with: heavy-crossbow, using: [great-weapon-master], refused: any}
  - {by: f, attack: p, with: greatsword, using: [sharpshooter], refused: not-available}
  - {by: f, attack: u, with: unarmed, dice: {f: {d20: 20}}, expect: {u: {status: dead}}}
  - {by: f, attack: p, with: greatsword, as: bonus, refused: not-available}
  - {by: f, attack: q, with: longsword, dice: {f: {d20: 10, d8: 1}}}
  - {by: f, attack: p, with: handaxe, thrown: true, as: bonus, refused: not-available}
  - {by: f, attack: p, with: greatsword, as: bonus, using: [great-weapon-master], dice: {f: {d20: 9, d6: [1, 1]}}, expect: {p: {hp: 185}}}
  - turn: p
  - {by: p, move: [3, 0], responses: [{by: f, attack: p, with: greatsword, using: [great-weapon-master]}], dice: {f: {d20: 20, d6: [1, 1, 1, 1]}}, expect: {p: {hp: 168}}}
  - turn: f
  - {by: f, move: [2, 0]}
  - {by: f, attack: p, with: greatsword, as: bonus, refused: not-available}
---
title: A dart is a ranged weapon, and total cover stops even a sharpshooter
combatants:
  f: {classes: {fighter: 11}, abilities: {dex: 16}, features: [sharpshooter, archery], hp: 40, weapons: [dart, dagger, longbow], spells: [fire-bolt], at: [0, 0]}
  p: {ac: 15, hp: 200, at: [10, 0]}
  q: {hp: 200, at: [5, 0]}
order: [f, p, q]
steps:
  - {by: f, attack: p, with: dart, using: [sharpshooter], dice: {f: {d20: 11, d4: 1}}, expect: {p: {hp: 186}}}
  - {by: f, attack: p, with: dart, thrown: true, using: [sharpshooter], dice: {f: {d20: 11, d4: 1}}, expect: {p: {hp: 172}}}
  - {by: f, attack: p, with: longbow, cover: total, refused: total-cover}
  - {by: f, attack: p, with: dagger, thrown: true, dice: {f: {d20: 7}}, outcome: miss}
  - turn: f
  - {by: f, attack: p, with: dagger, refused: out-of-range}
  - {by: f, attack: p, with: unarmed, using: [sharpshooter], refused: needs-ranged-weapon}
---
title: Booming Blade scales, and sounds only for a willing move before the caster's turn
combatants:
  w: {classes: {wizard: 4}, hp: 40, weapons: [dagger, whip, shortbow], spells: [booming-blade], at: [0, 0]}
  x: {classes: {wizard: 1, fighter: 10}, abilities: {str: 16}, hp: 40, weapons: [longsword], spells: [booming-blade], at: [1, 1]}
  p: {hp: 200, at: [1, 0]}
  q: {hp: 200, at: [0, 2]}
order: [w, x, p, q]
steps:
  - {by: w, cast: booming-blade, targets: [p], with: unarmed, refused: needs-weapon}
  - {by: w, cast: booming-blade, targets: [q], with: whip, refused: out-of-range}
  - {by: w, cast: booming-blade, targets: [p], with: dagger, dice: {w: {d20: 15, d4: 1}}, expect: {p: {hp: 199}}}
  - turn: x
  - {by: x, shove: p, effect: push, dice: {x: {d20: 15}, p: {d20: 1}}, expect: {p: {hp: 199, at: [1, -1]}}}
  - turn: p
  - {by: p, move: [1, 0], dice: {w: {d8: 3}}, expect: {p: {hp: 196}}}
  - turn: x
  - {by: x, cast: booming-blade, targets: [p], with: longsword, dice: {x: {d20: 20, d8: [1, 1, 1, 1, 1, 1]}}, expect: {p: {hp: 187}}}
  - {by: x, attack: p, with: longsword, refused: no-action}
  - turn: p
  - {by: p, move: [2, 0], dice: {x: {d8: [1, 1, 1]}}, expect: {p: {hp: 184}}}
  - turn: x
  - {by: x, cast: booming-blade, targets: [p], with: longsword, dice: {x: {d20: 10, d8: [1, 1, 1]}}}
  - turn: x
  - turn: p
  - {by: p, move: [2, 1]}
---
title: Two Booming Blades of one caster sound once, and not for standing up
combatants:
  f: {classes: {fighter: 2, wizard: 1}, hp: 40, weapons: [dagger], spells: [booming-blade], at: [0, 0]}
  p: {hp: 200, at: [1, 0]}
order: [f, p]
steps:
  - {by: f, cast: booming-blade, targets: [p], with: dagger, dice: {f: {d20: 15, d4: 1}}}
  - {by: f, use: action-surge}
  - {by: f, cast: booming-blade, targets: [p], with: dagger, dice: {f: {d20: 15, d4: 1}}}
  - turn: p
  - {condition: p, add: prone}
  - {by: p, do: stand, expect: {p: {hp: 198}}}
  - {by: p, move: [3, 0], responses: [{by: f, attack: p, with: dagger}], dice: {f: {d20: 15, d4: 1, d8: 5}}, expect: {p: {hp: 192, at: [3, 0]}}}
---
title: "Grapples and shoves: reach, ties, pushes and escapes"
combatants:
  f: {classes: {fighter: 11}, abilities: {str: 16}, hp: 40, at: [0, 0]}
  g: {monster: goblin, at: [1, 0]}
  s: {hp: 10, conditions: [stunned], at: [0, 1]}
  o: {monster: ogre, at: [-2, -2]}
  far: {monster: hill-giant, at: [8, 8]}
order: [f, g, s, o, far]
steps:
  - {by: f, grapple: far, refused: out-of-range}
  - {by: f, grapple: g, dice: {f: {d20: 10}, g: {d20: 11}}, outcome: failure}
  - {by: f, grapple: g, roll: advantage, dice: {f: {d20: [1, 11]}, g: {d20: 11}}, outcome: success, expect: {g: {conditions: [grappled]}}}
  - {by: f, shove: o, effect: push, dice: {f: {d20: 12}, o: {d20: 10}}, outcome: success, expect: {o: {at: [-3, -3]}}}
  - {turn: g, expect: {g: {movement: 0}}}
  - {by: g, do: dash, expect: {g: {movement: 0}}}
  - {by: g, do: escape, refused: no-action}
  - turn: g
  - {by: g, do: escape, dice: {f: {d20: 10}, g: {d20: 12}}, outcome: success, expect: {g: {movement: 30}}}
  - turn: g
  - {by: g, do: escape, refused: any}
  - turn: f
  - {by: f, grapple: s, dice: {f: {d20: 10}, s: {d20: 12}}, outcome: success}
---
title: Steady Aim needs stillness, and does not outlast the turn
combatants:
  r: {classes: {rogue: 3}, features: [steady-aim], hp: 20, weapons: [shortbow], at: [0, 0]}
  p: {hp: 100, at: [5, 0]}
order: [r, p]
steps:
  - {by: r, move: [1, 0], expect: {r: {bonus_actions: [dash, disengage, hide]}}}
  - {by: r, use: steady-aim, refused: not-available}
  - turn: r
  - {by: r, use: steady-aim, expect: {r: {movement: 0}}}
  - {by: r, move: [0, 0], refused: no-movement}
  - {by: r, use: steady-aim, refused: no-bonus-action}
  - {by: r, ready: {attack: p, with: shortbow}}
  - turn: p
  - {by: r, do: release, dice: {r: {d20: 1}}}
  - {turn: r, expect: {r: {movement: 30}}}
---
title: The view lists only the bonus actions that are open now
combatants:
  h: {classes: {barbarian: 1, fighter: 1, rogue: 2}, hp: 10}
  g: {monster: goblin}
  m: {classes: {monk: 2}, hp: 10}
  b: {classes: {bard: 1}, abilities: {cha: 14}, hp: 10, spells: [healing-word]}
  s: {classes: {sorcerer: 1}, hp: 10}
  c: {classes: {cleric: 5}, hp: 10, spells: [healing-word]}
  p: {classes: {paladin: 5}, hp: 10}
  f: {classes: {fighter: 4}, features: [great-weapon-master], hp: 10, weapons: [greatsword]}
  orc: {monster: orc}
order: [h, g, m, b, s, c, p, f, orc]
expect: {h: {bonus_actions: [rage, second-wind, dash, disengage, hide]}}
steps:
  - {by: h, use: second-wind, dice: {h: {d10: 1}}}
  - {turn: g, expect: {g: {bonus_actions: [disengage, hide]}}}
  - {by: g, do: dash, as: bonus, refused: not-available}
  - {by: g, do: disengage, as: bonus}
  - {by: g, do: dash, as: bonus, refused: not-available}
  - {turn: b, expect: {b: {bonus_actions: [bardic-inspiration]}}}
  - {turn: s, expect: {s: {bonus_actions: []}}}
  - {turn: c, expect: {c: {bonus_actions: []}}}
  - {turn: p, expect: {p: {bonus_actions: []}}}
  - {turn: h, expect: {h: {bonus_actions: [rage, dash, disengage, hide]}}}
  - {by: h, do: dodge, as: bonus, refused: not-available}
  - {condition: h, add: incapacitated, expect: {h: {bonus_actions: []}}}
  - {by: h, use: rage, refused: incapacitated}
  - {by: h, use: steady-aim, refused: incapacitated}
  - {by: g, use: rage, refused: not-your-turn}
