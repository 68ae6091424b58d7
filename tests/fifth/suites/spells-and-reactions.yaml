title: A missing action or slot is reported before the bonus-action rule, which spares Second Wind
combatants:
  a: {classes: {cleric: 5, fighter: 2}, hp: 10, max_hp: 40, spells: [healing-word, shield-of-faith, cure-wounds, sacred-flame, spiritual-weapon, shillelagh]}
  p: {hp: 100}
order: [a, p]
steps:
  - {by: a, cast: healing-word, targets: [a], dice: {a: {d4: 1}}}
  - {by: a, cast: shield-of-faith, targets: [a], refused: no-bonus-action}
  - {by: a, cast: cure-wounds, targets: [a], slot: 5, refused: no-slot}
  - {by: a, do: dodge}
  - {by: a, cast: cure-wounds, targets: [a], refused: no-action}
  - turn: a
  - {by: a, cast: sacred-flame, targets: [p], dice: {p: {d20: 20}}}
  - {by: a, use: action-surge}
  - {by: a, cast: cure-wounds, targets: [a], dice: {a: {d8: 1}}}
  - {by: a, cast: healing-word, targets: [a], refused: bonus-action-spell}
  - {by: a, use: second-wind, dice: {a: {d10: 1}}}
---
title: After Misty Step there is no Shield on one's own turn, and there is on the next
combatants:
  m: {classes: {wizard: 5}, hp: 30, spells: [misty-step, shield, fire-bolt, counterspell], at: [0, 0]}
  orc: {monster: orc, at: [5, 0]}
order: [m, orc]
steps:
  - {by: m, cast: misty-step, point: [4, 0], expect: {m: {at: [4, 0], movement: 30}}}
  - {by: m, move: [2, 0], responses: [{by: orc, attack: m, with: greataxe}, {by: m, cast: shield, refused: bonus-action-spell}], dice: {orc: {d20: 6, d12: 1}}, expect: {m: {hp: 26}}}
  - turn: orc
  - {by: orc, move: [3, 0]}
  - {by: orc, attack: m, with: greataxe, responses: [{by: m, cast: shield}], dice: {orc: {d20: 6}}, outcome: miss}
---
title: With one-levelled, reactions are free and Action Surge gives no second levelled spell
options: {bonus_action_spell: one-levelled}
combatants:
  m: {classes: {wizard: 5, fighter: 2, cleric: 1}, hp: 30, max_hp: 50, spells: [healing-word, fireball, fire-bolt, counterspell, mage-armor]}
  mage: {monster: mage}
order: [m, mage]
steps:
  - {by: m, cast: healing-word, targets: [m], responses: [{by: mage, cast: counterspell}, {by: m, cast: counterspell}], dice: {m: {d4: 2}}, expect: {m: {hp: 32}}}
  - {by: m, cast: mage-armor, targets: [m], refused: bonus-action-spell}
  - turn: m
  - {by: m, cast: mage-armor, targets: [m]}
  - {by: m, use: action-surge}
  - {by: m, cast: fireball, targets: [mage], refused: bonus-action-spell}
  - {by: m, cast: healing-word, targets: [m], refused: bonus-action-spell}
  - {by: m, cast: fire-bolt, targets: [mage], dice: {m: {d20: 1}}}
---
title: A readied spell counts in the turn in which it is readied
combatants:
  m: {classes: {cleric: 5}, hp: 30, max_hp: 50, spells: [healing-word, guiding-bolt, sacred-flame]}
  p: {hp: 100}
order: [m, p]
steps:
  - {by: m, ready: {cast: guiding-bolt, targets: [p]}, trigger: x, expect: {m: {slots: {1: 3}, concentration: guiding-bolt}}}
  - {by: m, cast: healing-word, targets: [m], refused: bonus-action-spell}
  - turn: m
  - {by: m, cast: healing-word, targets: [m], dice: {m: {d4: 1}}, expect: {m: {concentration: null}}}
  - {by: m, ready: {cast: guiding-bolt, targets: [p]}, refused: bonus-action-spell}
  - {by: m, ready: {cast: sacred-flame, targets: [p]}}
  - turn: p
  - {by: m, do: release, dice: {p: {d20: 1}, m: {d8: [1, 2]}}, expect: {p: {hp: 97}, m: {concentration: null}}}
  - turn: m
  - {by: m, ready: {cast: healing-word, targets: [m]}, refused: any}
---
title: Quickened Spell in either order, and its points through rests
combatants:
  s: {classes: {sorcerer: 4}, hp: 30, features: [quickened-spell], spells: [fire-bolt, burning-hands, shield, misty-step]}
  w: {classes: {sorcerer: 4}, hp: 30, spells: [fire-bolt]}
  p: {hp: 100}
order: [s, w, p]
steps:
  - {by: s, cast: burning-hands, targets: [p], dice: {s: {d6: [1, 1, 1]}, p: {d20: 1}}}
  - {by: s, cast: fire-bolt, targets: [p], using: [quickened-spell], refused: bonus-action-spell}
  - turn: s
  - {by: s, cast: fire-bolt, targets: [p], dice: {s: {d20: 1}}}
  - {by: s, cast: burning-hands, using: [quickened-spell], targets: [p], dice: {s: {d6: [1, 1, 1]}, p: {d20: 1}}}
  - {by: s, cast: fire-bolt, targets: [p], using: [quickened-spell], refused: no-bonus-action}
  - turn: s
  - {by: s, cast: fire-bolt, targets: [p], using: [quickened-spell], dice: {s: {d20: 1}}}
  - turn: s
  - {by: s, cast: fire-bolt, targets: [p], using: [quickened-spell], refused: no-uses}
  - turn: w
  - {by: w, cast: fire-bolt, targets: [p], using: [quickened-spell], refused: not-available}
  - rest: short
  - {by: s, cast: fire-bolt, targets: [p], using: [quickened-spell], refused: no-uses}
  - rest: long
  - {by: s, cast: fire-bolt, targets: [p], using: [quickened-spell], dice: {s: {d20: 1}}}
---
title: An item's spells count, and spend its charges
combatants:
  f: {classes: {fighter: 3}, hp: 10, max_hp: 30, items: [{id: charm, casts: [healing-word, magic-missile, bless], charges: 3}]}
  mage: {monster: mage}
order: [f, mage]
steps:
  - {by: f, cast: magic-missile, from: charm, targets: [mage, mage, mage], dice: {f: {d4: [1, 1, 1]}}, expect: {mage: {hp: 34}}}
  - {by: f, cast: healing-word, from: charm, targets: [f], refused: bonus-action-spell}
  - turn: f
  - {by: f, cast: healing-word, targets: [f], refused: not-available}
  - {by: f, cast: fireball, from: charm, targets: [mage], refused: not-available}
  - {by: f, cast: healing-word, from: charm, targets: [f], dice: {f: {d4: 2}}, expect: {f: {hp: 12}}}
  - turn: f
  - {by: f, cast: bless, from: charm, targets: [f], expect: {f: {concentration: bless}}}
  - turn: f
  - {by: f, cast: bless, from: charm, targets: [f], refused: no-uses}
---
title: A countered concentration spell has still ended the earlier one
combatants:
  c: {classes: {cleric: 5}, hp: 90, spells: [bless, hold-person]}
  mage: {monster: mage}
order: [c, mage]
steps:
  - {by: c, cast: bless, targets: [c]}
  - turn: c
  - {by: c, cast: hold-person, targets: [mage], responses: [{by: mage, cast: counterspell}], expect: {c: {concentration: null, slots: {2: 2}}}}
---
title: With no foe casting, allies may counter each other
combatants:
  m: {classes: {wizard: 5}, hp: 90, spells: [fire-bolt, counterspell]}
  l: {classes: {wizard: 5}, hp: 90, spells: [counterspell, shield]}
order: [m, l]
steps:
  - {by: m, cast: fire-bolt, targets: [l], responses: [{by: l, cast: counterspell}, {by: m, cast: counterspell}], dice: {m: {d20: 1}}}
  - turn: m
  - {by: m, cast: fire-bolt, targets: [l], responses: [{by: l, cast: shield}, {by: m, cast: counterspell}], dice: {m: {d20: 8, d10: [1, 1]}}, outcome: hit}
---
title: A declined chance leaves the Counterspell for the one that answers Shield
combatants:
  mage: {monster: mage}
  m: {classes: {wizard: 5}, hp: 90, spells: [shield]}
  l: {classes: {wizard: 5}, hp: 90, spells: [counterspell]}
order: [mage, m, l]
steps:
  - {by: mage, cast: fire-bolt, targets: [m], responses: [{by: l, cast: counterspell, decline: true}, {by: m, cast: shield}, {by: mage, cast: counterspell}, {by: l, cast: counterspell}], dice: {mage: {d20: 5}}, outcome: miss}
---
title: A readied spell is countered as it is cast, not as it is released
combatants:
  m: {classes: {wizard: 5}, hp: 10, spells: [fire-bolt]}
  mage: {monster: mage}
order: [m, mage]
steps:
  - {by: m, ready: {cast: fire-bolt, targets: [mage]}, responses: [{by: mage, cast: counterspell}], expect: {m: {concentration: null}}}
  - {by: m, do: release, refused: not-available}
  - turn: m
  - {by: m, ready: {cast: fire-bolt, targets: [mage]}}
  - turn: mage
  - {by: m, do: release, responses: [{by: mage, cast: counterspell, refused: not-offered}, {by: mage, cast: shield}], dice: {m: {d20: 10}}, outcome: miss}
---
title: An item's spell can be countered, and can be a reaction
combatants:
  f: {classes: {fighter: 1}, hp: 10, items: [{id: wand, casts: [magic-missile, shield], charges: 2}]}
  mage: {monster: mage}
order: [f, mage]
steps:
  - {by: f, cast: magic-missile, from: wand, targets: [mage, mage, mage], responses: [{by: mage, cast: counterspell}]}
  - turn: mage
  - {by: mage, attack: f, with: dagger, responses: [{by: f, cast: shield, from: wand}], dice: {mage: {d20: 6}}, outcome: miss}
  - turn: mage
  - {by: mage, attack: f, with: dagger, responses: [{by: f, cast: shield, from: wand, refused: no-uses}], dice: {mage: {d20: 6, d4: 1}}}
---
title: Shield comes before the attacker's choices, and each bar to it is named
combatants:
  o: {classes: {fighter: 5, rogue: 1}, side: foes, hp: 20, weapons: [dagger]}
  m: {classes: {wizard: 1}, hp: 50, spells: [shield, mage-armor]}
  n: {classes: {wizard: 1}, hp: 50}
order: [o, m, n]
steps:
  - {by: o, attack: m, with: dagger, roll: advantage, responses: [{by: m, cast: shield}, {by: o, use: sneak-attack, refused: not-offered}], dice: {o: {d20: [11, 1]}}, outcome: miss}
  - {by: o, attack: n, with: dagger, responses: [{by: n, cast: shield, refused: not-available}], dice: {o: {d20: 11, d4: 1}}}
  - turn: o
  - {by: o, attack: m, with: dagger, roll: advantage, responses: [{by: m, cast: shield}, {by: o, use: sneak-attack}], dice: {o: {d20: [12, 1], d4: 1, d6: 1}}, outcome: hit, expect: {m: {hp: 48}}}
  - turn: o
  - {by: o, attack: m, with: dagger, responses: [{by: m, cast: shield, refused: no-slot}], dice: {o: {d20: 12, d4: 1}}}
  - {by: o, attack: n, with: dagger, responses: [{by: m, cast: shield, refused: not-offered}], dice: {o: {d20: 12, d4: 1}}}
---
title: Shield may wait for the second beam, and then stops the third
combatants:
  k: {classes: {warlock: 11}, side: foes, hp: 20, spells: [eldritch-blast]}
  m: {classes: {wizard: 1}, hp: 50, spells: [shield]}
order: [k, m]
steps:
  - {by: k, cast: eldritch-blast, targets: [m, m, m], responses: [{by: m, cast: shield, decline: true}, {by: m, cast: shield}], dice: {k: {d20: [8, 8, 8], d10: 3}}, expect: {m: {hp: 47, ac: 15}}}
  - turn: k
  - {by: k, cast: eldritch-blast, targets: [m, m, m], responses: [{by: m, decline: true}, {by: m, cast: shield}], dice: {k: {d20: [8, 8, 8], d10: 3}}, expect: {m: {hp: 44, ac: 15}}}
---
title: A caster felled by a reaction loses its other beams
combatants:
  k: {classes: {warlock: 11}, side: foes, hp: 2, max_hp: 50, spells: [eldritch-blast]}
  m: {classes: {warlock: 1}, hp: 50, spells: [hellish-rebuke]}
order: [k, m]
steps:
  - {by: k, cast: eldritch-blast, targets: [m, m, m], responses: [{by: m, cast: hellish-rebuke}], dice: {k: {d20: [15, 1], d10: 3}, m: {d10: [2, 2]}}, expect: {m: {hp: 47}, k: {status: dying}}}
---
title: Standing orders answer, and a response outranks them
combatants:
  r: {classes: {rogue: 1, paladin: 2}, hp: 40, weapons: [dagger]}
  mage: {monster: mage}
order: [r, mage]
steps:
  - {by: r, standing: sneak-attack, order: always}
  - {by: r, standing: divine-smite, order: never}
  - {by: mage, standing: shield, order: always}
  - {by: r, attack: mage, with: dagger, roll: advantage, dice: {r: {d20: [1, 12]}}, outcome: miss}
  - turn: r
  - {by: r, attack: mage, with: dagger, roll: advantage, responses: [{by: mage, cast: shield, decline: true}, {by: r, use: divine-smite}], dice: {r: {d20: [1, 12], d4: 1, d6: 1, d8: [1, 1]}}, expect: {mage: {hp: 36}}}
---
title: A response that names a feature it lacks is told so
combatants:
  r: {classes: {paladin: 1}, hp: 40, weapons: [greatsword, longbow]}
  t: {classes: {paladin: 2, rogue: 4}, hp: 40, weapons: [greatsword, longbow]}
  o: {monster: orc, hp: 100}
order: [r, t, o]
steps:
  - {by: r, attack: o, with: greatsword, responses: [{by: r, use: divine-smite, slot: 1, refused: not-available}, {by: r, use: sneak-attack, refused: not-available}, {by: r, use: savage-attacker, refused: not-available}, {by: r, use: great-weapon-fighting, refused: not-available}], dice: {r: {d20: 12, d6: [1, 4]}}}
  - turn: o
  - {by: o, attack: t, with: greataxe, responses: [{by: t, use: uncanny-dodge, refused: not-available}], dice: {o: {d20: 12, d12: 1}}}
---
title: A rage bars a reaction spell
combatants:
  h: {classes: {barbarian: 1, wizard: 1}, hp: 40, spells: [shield, bless]}
  o: {monster: orc, hp: 100}
order: [h, o]
steps:
  - {by: h, use: rage}
  - {by: h, attack: o, with: unarmed, dice: {h: {d20: 1}}}
  - turn: o
  - {by: o, attack: h, with: greataxe, responses: [{by: h, cast: shield, refused: raging}], dice: {o: {d20: 12, d12: 2}}, expect: {h: {hp: 38}}}
---
title: A slot below the spell's level, or one that it lacks, is refused
combatants:
  k: {classes: {warlock: 5}, hp: 20, spells: [burning-hands]}
  w: {classes: {wizard: 3}, hp: 20, spells: [fireball, hold-person, mage-armor, fire-bolt]}
  p: {hp: 100}
order: [k, w, p]
steps:
  - {by: k, cast: burning-hands, targets: [p], slot: 1, refused: no-slot}
  - {by: k, cast: burning-hands, targets: [p], dice: {k: {d6: [1, 1, 1, 1, 1]}, p: {d20: 1}}, expect: {p: {hp: 95}, k: {slots: {3: 1}}}}
  - turn: w
  - {by: w, cast: fireball, targets: [p], refused: no-slot}
  - {by: w, cast: hold-person, targets: [p], slot: 1, refused: no-slot}
  - {by: w, cast: mage-armor, targets: [w], slot: 2, expect: {w: {slots: {1: 4, 2: 1}}}}
