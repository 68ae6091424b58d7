title: Drains of Strength add up, until a rest
combatants: {s: {monster: shadow}, a: {classes: {fighter: 3}, abilities: {str: 16}, hp: 50}}
order: [s,a]
steps:
- {by: s, attack: a, dice: {s: {d20: 19, d6: [1,1], d4: 2}}}
- {turn: s}
- {by: s, attack: a, dice: {s: {d20: 19, d6: [1,1], d4: 2}}}
- {by: a, check: str, dc: 11, dice: {a: {d20: 10}}, outcome: success}
- {by: a, check: str, dc: 12, dice: {a: {d20: 10}}, outcome: failure}
- {rest: long}
- {by: a, check: str, dc: 13, dice: {a: {d20: 10}}, outcome: success}
---
title: Drained Strength no longer carries plate
combatants: {s: {monster: shadow}, a: {classes: {fighter: 3}, abilities: {str: 15}, armor: plate, hp: 50}}
order: [s,a]
steps:
- {by: s, attack: a, dice: {s: {d20: 19, d6: [1,1], d4: 2}}}
- {turn: a, expect: {a: {movement: 20}}}
---
title: A stat block's attack follows its drained Strength
combatants: {shadow: {monster: shadow}, ogre: {monster: ogre, side: party}, post: {hp: 50, ac: 15}}
order: [shadow, ogre, post]
steps:
- {by: shadow, attack: ogre, dice: {shadow: {d20: 19, d6: [1, 1], d4: 4}}}
- {turn: ogre}
- {by: ogre, attack: post, dice: {ogre: {d20: 10}}, outcome: miss}
- {turn: ogre}
- {by: ogre, attack: post, dice: {ogre: {d20: 11, d8: [1, 1]}}, expect: {post: {hp: 46}}}
---
title: Quivering Palm needs the same plane
combatants: {m: {classes: {monk: 17}, features: [way-of-the-open-hand]}, o: {monster: night-hag}}
order: [m,o]
seed: 1
steps:
- {by: m, attack: o, dice: {m: {d20: 19}}, responses: [{by: m, use: quivering-palm}]}
- {turn: o}
- {by: o, use: etherealness}
- {turn: m}
- {by: m, use: quivering-palm, refused: any}
---
title: No further beam meets one who has been hurled through hell
combatants: {w: {classes: {warlock: 14}, features: [the-fiend], spells: [eldritch-blast]}, o: {hp: 100}}
order: [w,o]
seed: 1
steps:
- {by: w, cast: eldritch-blast, targets: [o,o,o], dice: {w: {d20: 15, d10: 1}}, responses: [{by: w, use: hurl-through-hell}], expect: {o: {hp: 99}}}
---
title: Nothing outside helps or harms the swallowed
seed: 1
combatants: {t: {monster: giant-toad}, a: {classes: {cleric: 9}, hp: 90, spells: [bless]}, w: {classes: {wizard: 5, cleric: 1}, spells: [fireball, healing-word]}}
order: [t,w,a]
steps:
- {by: t, attack: a, dice: {t: {d20: 19, d10: [1,1]}}}
- {turn: t}
- {by: t, use: swallow, targets: [a], dice: {t: {d20: [19,19], d10: [1,1]}}, expect: {a: {hp: 82, conditions: [restrained, blinded]}}}
- {turn: w}
- {by: w, cast: healing-word, targets: [a], refused: total-cover}
- {by: w, cast: fireball, targets: [t, a], expect: {a: {hp: 82}}}
- {turn: a}
- {by: a, cast: bless, targets: [w], refused: total-cover}
- {by: a, cast: bless, targets: [a]}
---
title: A drain stays with the druid's own body
combatants: {d: {classes: {druid: 2}, hp: 15}, s: {monster: specter}}
order: [s,d]
steps:
- {by: s, attack: d, dice: {s: {d20: 15, d6: [2,2,2]}, d: {d20: 1}}, expect: {d: {hp: 9, max_hp: 9}}}
- {turn: d}
- {by: d, use: wild-shape, choice: cat, expect: {d: {status: up, hp: 2}}}
- {by: d, use: end-wild-shape, expect: {d: {hp: 9, max_hp: 9}}}
---
title: A drain on the beast goes with its shape
combatants: {d: {classes: {druid: 8}, hp: 15, features: [{begins-as: brown-bear}]}, s: {monster: specter}}
order: [s, d]
steps:
- {by: s, attack: d, dice: {s: {d20: 15, d6: [6, 6, 6]}, d: {d20: 1}}, expect: {d: {hp: 16, max_hp: 16}}}
- {turn: d}
- {by: d, use: end-wild-shape, expect: {d: {status: up, hp: 15, max_hp: 15}}}
---
title: A polymorphed dragon has no legendary actions
seed: 1
combatants: {w: {classes: {wizard: 7}, spells: [polymorph]}, d: {monster: adult-red-dragon}}
order: [w,d]
steps:
- {by: w, cast: polymorph, targets: [d], choice: frog, dice: {d: {d20: 1}}}
- {by: d, use: tail-attack, targets: [w], refused: not-your-turn}
- {by: w, cast: polymorph, targets: [d], choice: true-form, refused: not-available}
---
title: A lycanthrope's true form is its humanoid one
combatants: {w: {monster: werewolf}}
order: [w]
steps:
- {by: w, use: shapechanger, choice: wolf, expect: {w: {ac: 12}}}
- {turn: w}
- {by: w, use: shapechanger, choice: true-form, expect: {w: {ac: 11}}}
---
title: Wild Shape keeps concentration and saves, and hands on excess damage
combatants: {d: {classes: {druid: 4, barbarian: 1}, race: hill-dwarf, abilities: {wis: 16, con: 14}, hp: 40, spells: [barkskin]}, o: {hp: 90}}
order: [d,o]
steps:
- {by: d, cast: barkskin, targets: [d]}
- {turn: d}
- {by: d, use: wild-shape, choice: black-bear, expect: {d: {hp: 19, ac: 16, concentration: barkskin}}}
- {by: d, save: wis, dc: 16, dice: {d: {d20: 10}}, outcome: success}
- {damage: d, portions: [25 fire], dice: {d: {d20: 10}}, expect: {d: {hp: 34, concentration: barkskin}}}
- {turn: d}
- {by: d, use: wild-shape, choice: crocodile}
- {by: d, use: rage, expect: {d: {concentration: null}}}
- {turn: d}
- {by: d, use: wild-shape, refused: no-uses}
- {damage: d, portions: [5 fire]}
- {rest: short, expect: {d: {hp: 14, uses: {wild-shape: 2}}}}
- {rest: long, expect: {d: {hp: 40, max_hp: 40}}}
---
title: Of two auras of protection, the better counts
combatants: {p: {classes: {paladin: 6}, abilities: {cha: 16}}, q: {classes: {paladin: 6}, abilities: {cha: 18}}, a: {classes: {rogue: 1}}}
order: [p,q,a]
steps:
- {by: a, save: wis, dc: 14, dice: {a: {d20: 10}}, outcome: success}
- {by: a, save: wis, dc: 15, dice: {a: {d20: 10}}, outcome: failure}
- {damage: a, portions: [9 fire]}
- {turn: a, dice: {a: {d20: 6}}, expect: {a: {death_saves: {successes: 1}}}}
---
title: A couatl and a deva keep their defences and Constitution in another form
combatants: {c: {monster: couatl}, d: {monster: deva}}
order: [c,d]
steps:
- {by: c, use: change-shape, choice: wolf}
- {damage: c, portions: [10 psychic, 10 radiant], expect: {c: {hp: 92}}}
- {turn: d}
- {by: d, use: change-shape, choice: wolf}
- {by: d, save: con, dc: 14, dice: {d: {d20: 10}}, outcome: success}
- {turn: d}
- {by: d, use: true-form, expect: {d: {ac: 17}}}
---
title: One who is banished cannot be healed
seed: 1
combatants: {w: {classes: {cleric: 9}, spells: [banishment, cure-wounds]}, a: {classes: {fighter: 1}, hp: 1, max_hp: 9, abilities: {cha: 1}}}
order: [w,a]
steps:
- {by: w, cast: banishment, targets: [a], dice: {a: {d20: 1}}}
- {turn: w}
- {by: w, cast: cure-wounds, targets: [a], refused: total-cover}
