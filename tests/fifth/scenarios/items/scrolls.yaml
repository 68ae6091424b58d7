title: A scroll has its level's DC, needs a class that lists its spell, and may be misread
combatants:
  mira:
    classes: {wizard: 3}
    abilities: {int: 16}
    items: [scroll of fireball, {id: scroll-of-fireball}, Spell Scroll (Fire Bolt), cure wounds scroll,
            {item: spell-scroll, casts: [shield, finger-of-death]}]
  bran: {classes: {fighter: 5}, items: [scroll-of-bless]}
  vor: {classes: {rogue: 13}, features: [thief], items: [scroll-of-bless]}
  priest: {monster: priest, side: party, items: [scroll-of-flame-strike, scroll-of-fireball]}
  ogre: {monster: ogre, hp: 200}
order: [mira, ogre, bran, vor, priest]
steps:
  - {by: mira, cast: fireball, targets: [ogre], refused: not-available}
  - {by: mira, cast: cure-wounds, from: scroll, refused: spell-scroll}
  - {by: mira, cast: fireball, from: scroll, slot: 4, targets: [ogre], refused: no-slot}
  # 9 + 3 Intelligence is short of 10 + 3: the scroll and the action are gone.
  - by: mira
    cast: fireball
    from: scroll of fireball
    targets: [ogre]
    dice: {mira: {d20: 9}}
    expect: {ogre: {hp: 200}, mira: {uses: {"spell-scroll:fireball": 1}, slots: {1: 4, 2: 2}}}
  - {by: mira, do: dodge, refused: no-action}
  - turn: ogre
  - by: ogre
    attack: mira
    dice: {ogre: {d20: 6}}
    responses: [{by: mira, cast: shield, from: spell-scroll}]
    outcome: miss
  - turn: bran
  - {by: bran, cast: bless, from: scroll, refused: spell-scroll}
  - turn: vor
  - {by: vor, cast: bless, from: scroll, dice: {vor: {d20: 11}}, expect: {vor: {concentration: bless}}}
  - turn: priest
  - {by: priest, cast: fireball, from: scroll, targets: [ogre], refused: spell-scroll}
  - {by: priest, cast: flame-strike, from: scroll, targets: [ogre], dice: {priest: {d20: 11}}, outcome: failure}
  - turn: mira
  # 15 - 1 Dexterity is short of a third-level scroll's 15.
  - by: mira
    cast: fireball
    from: spell-scroll
    targets: [ogre]
    dice: {mira: {d20: 10, d6: [1, 1, 1, 1, 1, 1, 1, 1]}, ogre: {d20: 15}}
    expect: {ogre: {hp: 192}}
  - turn: mira
  - {by: mira, cast: fireball, from: scroll, targets: [ogre], refused: no-uses}
  # A cantrip's takes no check, and is at +5.
  - {by: mira, cast: fire-bolt, from: scroll, targets: [ogre], dice: {mira: {d20: 6, d10: 2}}, outcome: hit}
  - turn: mira
  # 14 + 3 Constitution is short of a seventh-level scroll's 18.
  - by: mira
    cast: finger-of-death
    from: scroll
    targets: [ogre]
    dice: {mira: {d20: 14, d8: [2, 2, 2, 2, 2, 2, 2]}, ogre: {d20: 14}}
    expect: {ogre: {hp: 146}}
