title: A wand's last charge, and what holds spells
combatants:
  mira:
    classes: {wizard: 9}
    items:
      - wand-of-magic-missiles
      - pearl-of-power
      - {item: ring-of-spell-storing, casts: [bless, bless]}
      - {item: necklace-of-prayer-beads, casts: [cure-wounds]}
    hp: 1
    max_hp: 50
    carried: {spent: {wand-of-magic-missiles: 5, slot-5: 1}}
  ogre: {monster: ogre}
order: [mira, ogre]
steps:
  - {by: mira, cast: magic-missile, from: wand-of-magic-missiles, slot: 3, targets: [ogre], refused: no-uses}
  - by: mira
    cast: magic-missile
    from: wand-of-magic-missiles
    slot: 2
    targets: [ogre, ogre, ogre, ogre]
    dice: {mira: {d20: 1, d4: [1, 1, 1, 1]}}
    expect: {ogre: {hp: 51}}
  - turn: mira
  - {by: mira, use: pearl-of-power, slot: 2, refused: no-slot}
  - {by: mira, use: pearl-of-power, expect: {mira: {slots: {3: 4, 5: 0}}}}
  # A bead is a bonus action, and cures at the second level.
  - {by: mira, cast: cure-wounds, from: necklace-of-prayer-beads, dice: {mira: {d8: [1, 2]}}, expect: {mira: {hp: 4}}}
  - turn: mira
  - {by: mira, cast: bless, from: ring-of-spell-storing, expect: {mira: {concentration: bless}}}
  - rest: long
    expect: {mira: {uses: {"ring-of-spell-storing:bless": 1, "necklace-of-prayer-beads:cure-wounds": 1}}}
  - {by: mira, cast: magic-missile, from: wand-of-magic-missiles, targets: [ogre], refused: not-available}
