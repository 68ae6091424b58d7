title: Divine Sense, Improved Divine Smite, Cleansing Touch and Turn the Unholy
combatants:
  ser: {classes: {paladin: 14}, features: [turn-the-unholy], weapons: [longsword]}
  imp: {hp: 50, ac: 10, type: fiend, conditions: [invisible]}
  mage: {classes: {wizard: 3}, side: foes, hp: 50, spells: [hold-person]}
  ana: {classes: {fighter: 1}}
order: [imp, mage, ser, ana]
steps:
  - {by: imp, do: hide, dice: {imp: {d20: 19}}, expect: {ser: {knows: {imp: unknown}}}}
  - {turn: mage}
  - {by: mage, cast: hold-person, targets: [ana], dice: {ana: {d20: 2}}}
  - {turn: ser}
  - {by: ser, use: cleansing-touch, refused: invalid-target}
  - {by: ser, use: cleansing-touch, targets: [ana], expect: {ana: {conditions: []}, mage: {concentration: null}}}
  - {turn: ser}
  - {by: ser, use: divine-sense, expect: {ser: {knows: {imp: located}}, ana: {knows: {imp: unknown}}}}
  - {turn: ser}
  - {by: ser, attack: mage, dice: {ser: {d20: 10, d8: [2, 5]}}, expect: {mage: {hp: 43}}}
  - {by: ser, attack: mage, with: unarmed, dice: {ser: {d20: 10}}, expect: {mage: {hp: 42}}}
  - {turn: ser}
  - {by: ser, use: turn-the-unholy, targets: [imp, mage], dice: {imp: {d20: 12}}, expect: {imp: {effects: [turned]}, mage: {effects: []}}}
