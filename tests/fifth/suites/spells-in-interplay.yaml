title: Haste ended by dispelling costs a turn
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [haste]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [haste]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: haste, targets: [ira]}
  - turn: mage
  - {by: mage, cast: dispel-magic, targets: [ira], expect: {mira: {concentration: null}, ira: {ac: 10}}}
  - turn: ira
  - {by: ira, attack: orc, refused: barred}
  - {by: ira, move: 5, refused: barred}
  - turn: ira
  - {by: ira, attack: orc}
---
title: Two hastes give one more action
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [haste]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [haste]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: haste, targets: [ira]}
  - turn: ira
  - {by: ira, cast: haste, targets: [ira], expect: {ira: {ac: 12, speed: 60}}}
  - {by: ira, do: dash}
  - {by: ira, do: dodge, refused: no-action}
  - {by: ira, attack: orc, refused: no-action}
---
title: Haste and slow
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [haste, slow]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [haste, slow]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: haste, targets: [orc]}
  - turn: ira
  - {by: ira, cast: slow, targets: [orc], dice: {orc: {d20: 1}}, expect: {orc: {ac: 13, speed: 30}}}
---
title: Two holds are saved against apart
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [hold-person]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [hold-person]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: hold-person, targets: [orc], dice: {orc: {d20: 1}}}
  - turn: ira
  - {by: ira, cast: hold-person, targets: [orc], dice: {orc: {d20: 1}}}
  - {by: ira, dismiss: hold-person, expect: {orc: {conditions: [paralyzed]}}}
  - {turn: mage, dice: {orc: {d20: 17}}, expect: {orc: {conditions: []}, mira: {concentration: null}}}
---
title: Two blessings add one die
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [bless]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [bless]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: bless, targets: [ira]}
  - turn: ira
  - {by: ira, cast: bless, targets: [ira]}
  - {by: ira, save: con, dc: 15, dice: {ira: {d20: 10, d4: 4}}, outcome: failure}
---
title: Aid does not add up, and takes its hit points back
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [aid]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [aid]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: aid, targets: [ira], expect: {ira: {hp: 85}}}
  - turn: ira
  - {by: ira, cast: aid, slot: 3, targets: [ira], expect: {ira: {hp: 90, max_hp: 90}}}
  - turn: mira
  - {by: mira, cast: aid, targets: [ira], expect: {ira: {hp: 90, max_hp: 90}}}
  - turn: mage
  - {by: mage, cast: dispel-magic, targets: [ira], expect: {ira: {hp: 80, max_hp: 80}}}
---
title: Dispelling one of the blessed leaves the other
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [bless]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [bless]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: bless, targets: [ira, mira]}
  - turn: mage
  - {by: mage, cast: dispel-magic, targets: [ira], expect: {ira: {effects: []}, mira: {effects: [bless], concentration: bless}}}
---
title: An upcast spell needs a check to dispel
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [fly]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [fly]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: fly, slot: 4, targets: [ira]}
  - turn: ira
  - {by: ira, move: 30, height: 30}
  - turn: mage
  - {by: mage, cast: dispel-magic, targets: [ira], dice: {mage: {d20: 13}}, expect: {ira: {height: 30}}}
  - turn: mage
  - {by: mage, cast: dispel-magic, targets: [ira], dice: {mage: {d20: 14}, gm: {d6: [1, 1, 1]}}, expect: {ira: {height: 0, hp: 77, conditions: [prone]}}}
---
title: A polymorphed caster keeps concentrating and dies to a word
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [bless, polymorph]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [bless, polymorph]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: bless, targets: [ira]}
  - turn: ira
  - {by: ira, cast: polymorph, targets: [mira], choice: wolf, expect: {mira: {concentration: bless}}}
  - turn: mage
  - {by: mage, cast: power-word-kill, targets: [mira], expect: {mira: {status: dead}, ira: {concentration: null, effects: []}}}
---
title: Polymorph on oneself
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [polymorph]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [polymorph]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: polymorph, targets: [mira], choice: giant-ape}
  - {damage: mira, portions: [10 fire], dice: {mira: {d20: 1}}, expect: {mira: {hp: 80, size: medium}}}
---
title: Banished caster loses its spell, and comes back
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [banishment, fireball], at: [0, 0]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [banishment, fireball], at: [0, 1]}
  orc: {monster: orc, hp: 99, at: [1, 0]}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill], at: [8, 0]}
order: [mira, ira, orc, mage]
steps:
  - turn: mage
  - {by: mage, cast: hold-person, targets: [ira], dice: {ira: {d20: 1}}}
  - turn: mira
  - {by: mira, cast: banishment, targets: [mage], dice: {mage: {d20: 1}}, expect: {ira: {conditions: []}}}
  - turn: ira
  - {by: ira, cast: fireball, point: [8, 0], expect: {mage: {hp: 80}}}
  - {damage: mira, portions: [80 fire], expect: {mage: {conditions: []}}}
---
title: Shield stops every dart
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [bless, shield]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [bless, shield]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: bless, targets: [mira]}
  - turn: mage
  - {by: mage, cast: magic-missile, targets: [mira, mira, ira], responses: [{by: mira, cast: shield}], expect: {mira: {hp: 80}}}
---
title: A countered concentration spell still ends the old one
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [bless, haste]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [bless, haste]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: bless, targets: [mira]}
  - turn: mira
  - {by: mira, cast: haste, responses: [{by: mage, cast: counterspell}], expect: {mira: {concentration: null, effects: []}}}
---
title: Casting ends Invisibility, and Faerie Fire shows the invisible
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [invisibility, greater-invisibility, mage-armor, faerie-fire]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [invisibility, greater-invisibility, mage-armor, faerie-fire]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: invisibility}
  - turn: mira
  - {by: mira, cast: mage-armor, expect: {mira: {conditions: [], concentration: null, ac: 13}}}
  - turn: ira
  - {by: ira, cast: faerie-fire, targets: [mira], dice: {mira: {d20: 1}}}
  - turn: mira
  - {by: mira, cast: greater-invisibility, expect: {orc: {knows: {mira: seen}}}}
---
title: Invisibility on two ends for each alone
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [invisibility]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [invisibility]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: invisibility, slot: 3, targets: [mira, ira]}
  - turn: ira
  - {by: ira, attack: orc, expect: {ira: {conditions: []}, mira: {conditions: [invisible]}}}
---
title: Spiritual weapon ends sanctuary, and stays when its caster drops
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [spiritual-weapon, sanctuary], at: [0, 0]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [spiritual-weapon, sanctuary], at: [0, 1]}
  orc: {monster: orc, hp: 99, at: [1, 0]}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill], at: [8, 0]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: spiritual-weapon, targets: [orc]}
  - turn: ira
  - {by: ira, cast: sanctuary, targets: [mira]}
  - turn: mira
  - {by: mira, use: spiritual-weapon, targets: [orc], expect: {mira: {effects: [spiritual-weapon]}}}
  - {damage: mira, portions: [80 fire]}
  - {heal: mira, amount: 5}
  - turn: mira
  - {by: mira, use: spiritual-weapon, targets: [orc]}
---
title: Death ward, then a word
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [death-ward]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [death-ward]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: death-ward}
  - turn: mage
  - {by: mage, cast: power-word-kill, targets: [mira], expect: {mira: {status: up, hp: 80, effects: []}}}
---
title: Warding bond
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [warding-bond], at: [0, 0]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [warding-bond], at: [0, 1]}
  orc: {monster: orc, hp: 99, at: [1, 0]}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill], at: [8, 0]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: warding-bond, targets: [ira], expect: {ira: {ac: 11}}}
  - {damage: ira, portions: [11 fire], expect: {ira: {hp: 75}, mira: {hp: 75}}}
  - turn: ira
  - {by: ira, cast: warding-bond, targets: [mira], expect: {ira: {ac: 10}, mira: {ac: 11}}}
  - {place: mira, at: [-14, 0], expect: {mira: {ac: 10}}}
---
title: The hit points of Heroism go with its caster
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [heroism]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [heroism]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: heroism, targets: [ira]}
  - {turn: ira, expect: {ira: {temp_hp: 3}}}
  - {leave: mira, expect: {ira: {temp_hp: 0}}}
---
title: The mark moves only from the fallen
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [hunters-mark]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [hunters-mark]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: hunters-mark, targets: [orc]}
  - turn: mira
  - {by: mira, use: hunters-mark, targets: [mage], refused: not-available}
  - {damage: orc, portions: [99 fire], expect: {mira: {concentration: hunters-mark}}}
  - {leave: orc, expect: {mira: {concentration: hunters-mark}}}
  - turn: mira
  - {by: mira, use: hunters-mark, targets: [mage]}
  - {by: mira, attack: mage, dice: {mira: {d20: 15, d4: 1, d6: 6}}, expect: {mage: {hp: 73}}}
---
title: Sleep skips the unconscious and takes the weakest
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [sleep]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [sleep]}
  orc: {monster: orc, hp: 15}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {damage: mage, portions: [70 fire]}
  - {by: mira, cast: sleep, targets: [orc, mage], dice: {mira: {d8: [4, 4, 4, 4, 4]}}, expect: {mage: {conditions: [unconscious, prone]}, orc: {conditions: []}}}
  - turn: ira
  - {by: ira, cast: sleep, targets: [orc, mage], dice: {ira: {d8: [4, 4, 4, 4, 4]}}, expect: {orc: {conditions: [unconscious, prone]}}}
  - {damage: mage, portions: [1 fire], expect: {mage: {conditions: [prone]}}}
---
title: Two guardians slow and strike once
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [spirit-guardians], at: [0, 0]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [spirit-guardians], at: [0, 1]}
  orc: {monster: orc, hp: 99, at: [1, 0]}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill], at: [8, 0]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: spirit-guardians}
  - turn: ira
  - {by: ira, cast: spirit-guardians, slot: 4, expect: {orc: {speed: 15}}}
  - {turn: orc, dice: {orc: {d20: 1}, ira: {d8: [1, 1, 1, 1]}}, expect: {orc: {hp: 95}}}
---
title: A caster felled by its own fireball drops its web
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [web, fireball], at: [0, 0]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [web, fireball], at: [0, 1]}
  orc: {monster: orc, hp: 99, at: [1, 0]}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill], at: [8, 0]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: web, point: [8, 0]}
  - {damage: mira, portions: [75 fire], overrule: {reason: test, outcome: success}}
  - turn: mira
  - {by: mira, cast: fireball, targets: [mira, orc], dice: {mira: {d20: 1, d6: [1, 1, 1, 1, 1, 1, 1, 1]}, orc: {d20: 1}}, expect: {orc: {hp: 91}, mira: {status: dying, effects: [zero-hit-points]}, mage: {conditions: []}}}
---
title: Vampiric Touch keeps its level
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [vampiric-touch]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [vampiric-touch]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {damage: mira, portions: [20 fire]}
  - {by: mira, cast: vampiric-touch, slot: 4, targets: [orc], dice: {mira: {d20: 20, d6: [1, 1, 1, 1, 1, 1, 1, 2]}}, expect: {orc: {hp: 90}, mira: {hp: 64}}}
  - turn: mira
  - {by: mira, use: vampiric-touch, targets: [orc], dice: {mira: {d20: 15, d6: [1, 1, 1, 1]}}, expect: {mira: {hp: 66}}}
---
title: Damage lets the dominated save
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [dominate-person]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [dominate-person]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: dominate-person, targets: [orc], dice: {orc: {d20: [1, 1]}}, expect: {orc: {conditions: [charmed]}}}
  - {damage: orc, portions: [1 fire], dice: {orc: {d20: 20}}, expect: {orc: {conditions: []}, mira: {concentration: null}}}
---
title: Silence stops thunder and speech, but not Counterspell
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [silence, shatter, fire-bolt], at: [0, 0]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [silence, shatter, fire-bolt], at: [0, 1]}
  orc: {monster: orc, hp: 99, at: [1, 0]}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill], at: [8, 0]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: silence, point: [8, 0]}
  - turn: ira
  - {by: ira, cast: shatter, point: [8, 0], expect: {mage: {hp: 80}}}
  - turn: mira
  - {by: mira, cast: fire-bolt, targets: [mage], responses: [{by: mage, cast: counterspell}], expect: {mage: {hp: 80}}}
  - turn: mage
  - {by: mage, cast: dispel-magic, point: [8, 0], refused: silenced}
---
title: Globe keeps off an upcast fireball
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [globe-of-invulnerability], at: [0, 0]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [globe-of-invulnerability], at: [0, 1]}
  orc: {monster: orc, hp: 99, at: [1, 0]}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill], at: [8, 0]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: globe-of-invulnerability}
  - turn: mage
  - {by: mage, cast: fireball, slot: 9, point: [0, 0], expect: {mira: {hp: 80}, orc: {hp: 99}}}
---
title: Barkskin is a floor under other spells
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [mage-armor, barkskin, shield-of-faith, shield]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [mage-armor, barkskin, shield-of-faith, shield]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: mage-armor}
  - turn: ira
  - {by: ira, cast: barkskin, targets: [mira], expect: {mira: {ac: 16}}}
  - turn: mira
  - {by: mira, cast: shield-of-faith, expect: {mira: {ac: 16}}}
  - turn: orc
  - {by: orc, attack: mira, dice: {orc: {d20: 12}}, responses: [{by: mira, cast: shield}], outcome: miss, expect: {mira: {ac: 20}}}
---
title: Guiding bolt outlives its caster
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [guiding-bolt]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [guiding-bolt]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: guiding-bolt, targets: [orc], dice: {mira: {d20: 15}}}
  - {leave: mira}
  - {by: ira, attack: orc, dice: {ira: {d20: [1, 15]}}, outcome: hit, expect: {orc: {effects: []}}}
---
title: Acid arrow burns on after its caster has died
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [acid-arrow]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [acid-arrow]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: acid-arrow, targets: [orc], dice: {mira: {d20: 15, d4: [1, 1, 1, 1]}}}
  - {damage: mira, portions: [999 fire]}
  - {turn: mage, dice: {mira: {d4: [1, 1]}}, expect: {orc: {hp: 93}}}
---
title: Beacon of hope, and healing the dying
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [beacon-of-hope, healing-word]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [beacon-of-hope, healing-word]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: beacon-of-hope, targets: [ira]}
  - {damage: ira, portions: [80 fire]}
  - {turn: mira, dice: {ira: {d20: [2, 12]}}, expect: {ira: {death_saves: {successes: 1, failures: 0}}}}
  - {by: mira, cast: healing-word, slot: 2, targets: [ira], expect: {ira: {hp: 11}}}
---
title: Revivify does not bring back spells that ended
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [bless, revivify]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [bless, revivify]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: bless, targets: [ira]}
  - {damage: mira, portions: [999 fire]}
  - turn: ira
  - {by: ira, cast: revivify, targets: [mira], expect: {mira: {hp: 1, status: up, concentration: null}}}
---
title: Two rays of frost slow once
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [ray-of-frost]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [ray-of-frost]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: ray-of-frost, targets: [orc], dice: {mira: {d20: 15}}}
  - turn: ira
  - {by: ira, cast: ray-of-frost, targets: [orc], dice: {ira: {d20: 15}}, expect: {orc: {speed: 20}}}
  - {turn: mira, expect: {orc: {speed: 20}}}
  - {turn: ira, expect: {orc: {speed: 30}}}
---
title: Two fire shields burn once
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [fire-shield], at: [0, 0]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [fire-shield], at: [0, 1]}
  orc: {monster: orc, hp: 99, at: [1, 0]}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill], at: [8, 0]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: fire-shield}
  - turn: mira
  - {by: mira, cast: fire-shield}
  - turn: orc
  - {by: orc, attack: mira, dice: {orc: {d20: 15}, mira: {d8: [1, 1]}}, expect: {orc: {hp: 97}}}
---
title: Two marks by two casters each add for their own
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [hunters-mark]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [hunters-mark]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: hunters-mark, targets: [orc]}
  - turn: ira
  - {by: ira, cast: hunters-mark, targets: [orc]}
  - {by: ira, attack: orc, dice: {ira: {d20: 15, d4: 1, d6: 6}}, expect: {orc: {hp: 92}}}
---
title: Two enlargements add one die
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [enlarge-reduce]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [enlarge-reduce]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: enlarge-reduce, targets: [ira]}
  - turn: ira
  - {by: ira, cast: enlarge-reduce, targets: [ira]}
  - turn: ira
  - {by: ira, attack: orc, dice: {ira: {d20: 15, d4: [1, 1]}}, expect: {orc: {hp: 97}}}
---
title: Two phantasmal killers strike once
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [phantasmal-killer, heat-metal]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [phantasmal-killer, heat-metal]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: heat-metal, targets: [orc], dice: {mira: {d8: [1, 1]}}}
  - {damage: orc, portions: [99 fire]}
  - turn: mira
  - {by: mira, cast: phantasmal-killer, targets: [mage], dice: {mage: {d20: 1}}}
  - turn: ira
  - {by: ira, cast: phantasmal-killer, targets: [mage], dice: {mage: {d20: 1}}}
  - {turn: mira, dice: {mage: {d20: 1}, ira: {d10: [1, 1, 1, 1]}}, expect: {mage: {hp: 76}}}
---
title: Two regenerations heal once
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [regenerate]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [regenerate]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: regenerate, targets: [ira]}
  - wait: 1 minute
  - turn: ira
  - {by: ira, cast: regenerate, targets: [ira]}
  - wait: 1 minute
  - turn: orc
  - {damage: ira, portions: [20 fire]}
  - {turn: ira, expect: {ira: {hp: 61}}}
---
title: Two spells resist a type each
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [protection-from-energy, stoneskin]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [protection-from-energy, stoneskin]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: protection-from-energy, choice: fire, targets: [ira]}
  - turn: ira
  - {by: ira, cast: stoneskin}
  - {damage: ira, portions: [10 fire + 10 slashing], dice: {ira: {d20: 20}}, expect: {ira: {hp: 70}}}
---
title: Hypnotic pattern and freedom of movement
seed: 1
combatants:
  mira: {classes: {wizard: 17}, abilities: {int: 16}, hp: 80, weapons: [dagger], spells: [freedom-of-movement, hypnotic-pattern]}
  ira: {classes: {wizard: 17}, abilities: {int: 20}, hp: 80, weapons: [dagger], spells: [freedom-of-movement, hypnotic-pattern]}
  orc: {monster: orc, hp: 99}
  mage: {classes: {wizard: 17}, side: foes, hp: 80, spells: [dispel-magic, counterspell, magic-missile, fireball, hold-person, sleep, power-word-kill]}
order: [mira, ira, orc, mage]
steps:
  - {by: mira, cast: freedom-of-movement, targets: [ira]}
  - turn: mage
  - {by: mage, cast: hold-person, targets: [ira], dice: {ira: {d20: 1}}, expect: {ira: {conditions: []}}}
  - turn: mira
  - {by: mira, cast: hypnotic-pattern, targets: [orc, mage], dice: {orc: {d20: 1}, mage: {d20: 1}}}
  - {damage: orc, portions: [1 fire], expect: {orc: {conditions: [], speed: 30}, mage: {speed: 0}}}
