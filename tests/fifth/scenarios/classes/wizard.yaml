title: Arcane Recovery, Spell Mastery and Signature Spells
combatants:
  mira: {classes: {wizard: 4}, spells: [mage-armor]}
  sage: {classes: {wizard: 20}, features: [{spell-mastery: [shield, mage-armor]}, {signature-spells: [fly]}]}
order: [mira, sage]
steps:
  - {by: mira, cast: mage-armor}
  - {turn: mira}
  - {by: mira, cast: mage-armor, slot: 2}
  - {turn: sage}
  - {by: sage, cast: mage-armor, expect: {sage: {slots: {1: 4}}}}
  - {turn: sage}
  - {by: sage, cast: mage-armor, slot: 2, expect: {sage: {slots: {2: 2}}}}
  - {turn: sage}
  - {by: sage, cast: fly, expect: {sage: {slots: {3: 3}}}}
  - {turn: sage}
  - {by: sage, cast: fly, expect: {sage: {slots: {3: 2}}}}
  - {turn: mira}
  - {by: mira, attack: sage, responses: [{by: sage, cast: shield}], dice: {mira: {d20: 12}}, outcome: miss, expect: {sage: {slots: {1: 4}}}}
  - rest: short
    responses:
      - {by: mira, use: arcane-recovery, slot: 1}
      - {by: mira, use: arcane-recovery, slot: 2, refused: no-slot}
      - {by: sage, use: arcane-recovery}
    expect: {mira: {slots: {1: 4, 2: 2}}, sage: {slots: {2: 3, 3: 3}, uses: {fly: 1}}}
  - {rest: short, responses: [{by: mira, use: arcane-recovery, refused: no-uses}]}
