title: Invocations that cast, Mystic Arcanum and Eldritch Master
combatants:
  mor:
    classes: {warlock: 20}
    features: [armor-of-shadows, thief-of-five-fates, chains-of-carceri, beguiling-influence]
    spells: [true-seeing]
  imp: {hp: 50, type: fiend}
  man: {hp: 50}
order: [mor, imp, man]
steps:
  - {by: mor, check: deception, dc: 16, dice: {mor: {d20: 10}}, outcome: success}
  - {by: mor, cast: mage-armor, targets: [man], refused: invalid-target}
  - {by: mor, cast: mage-armor, expect: {mor: {ac: 13, slots: {5: 4}}}}
  - {turn: mor}
  - {by: mor, cast: bane, targets: [man], dice: {man: {d20: 20}}, expect: {mor: {slots: {5: 3}}}}
  - {turn: mor}
  - {by: mor, cast: bane, targets: [man], refused: no-uses}
  - {by: mor, cast: hold-monster, targets: [man], refused: invalid-target}
  - {by: mor, cast: hold-monster, targets: [imp], dice: {imp: {d20: 20}}, expect: {mor: {slots: {5: 3}}}}
  - {turn: mor}
  - {by: mor, cast: hold-monster, targets: [imp], refused: invalid-target}
  - {by: mor, cast: true-seeing, expect: {mor: {slots: {5: 3}, uses: {true-seeing: 0}}}}
  - {turn: mor}
  - {by: mor, use: eldritch-master, expect: {mor: {slots: {5: 4}}}}
