title: Tranquility, Purity of Spirit, and an elf's freedom from magical sleep
combatants:
  oru: {classes: {monk: 11}, abilities: {wis: 14}, features: [{tranquility: true}]}
  ser: {classes: {paladin: 15}, features: [oath-of-devotion]}
  elf: {race: elf, hp: 1, side: party}
  imp: {hp: 50, ac: 10, type: fiend, classes: {wizard: 1}, side: foes, spells: [sleep]}
order: [imp, oru, ser, elf]
steps:
  - {by: imp, attack: oru, dice: {imp: {d20: 11}}, expect: {oru: {hp: 58}}}
  - {turn: imp}
  - {by: imp, attack: ser, dice: {imp: {d20: [19, 2]}}, outcome: miss}
  - {turn: imp}
  - {by: imp, cast: sleep, targets: [elf], dice: {imp: {d8: [8, 8, 8, 8, 8]}}, expect: {elf: {conditions: []}}}
  - {turn: oru}
  - {by: oru, attack: imp, dice: {oru: {d20: 2}}, expect: {oru: {effects: [aura-of-protection, aura-of-courage, aura-of-devotion]}}}
  - {rest: long, expect: {oru: {effects: [aura-of-protection, aura-of-courage, aura-of-devotion, sanctuary]}}}
