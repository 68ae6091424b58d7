title: Sensors see past a wall, and detection finds those who hide
map: {walls: [[[3, -2], [3, 3]]]}
combatants:
  mira:
    classes: {wizard: 9}
    hp: 20
    spells: [arcane-eye, clairvoyance, detect-evil-and-good, detect-thoughts]
    at: [0, 0]
  orc: {monster: orc, at: [5, 0]}
  imp: {monster: imp, conditions: [invisible], at: [-4, 0]}
  spy: {monster: spy, conditions: [invisible], at: [-4, 2]}
order: [imp, spy, mira, orc]
steps:
  - {by: imp, do: hide, dice: {imp: {d20: 20}}}
  - {turn: spy}
  - {by: spy, do: hide, dice: {spy: {d20: 20}}}
  - {turn: mira, expect: {mira: {knows: {imp: unknown, spy: unknown}}}}
  - {by: mira, cast: detect-evil-and-good, expect: {mira: {knows: {imp: located, spy: unknown}}}}
  - {turn: mira}
  - {by: mira, cast: detect-thoughts, expect: {mira: {knows: {spy: located}}}}
  - {turn: mira}
  - {by: mira, cast: arcane-eye, point: [2, 2], expect: {mira: {knows: {orc: located}}}}
  - {turn: mira}
  - {by: mira, use: arcane-eye, point: [4, 3], expect: {mira: {knows: {orc: seen}}}}
  - {by: mira, dismiss: arcane-eye, expect: {mira: {knows: {orc: located}}}}
  - {turn: mira}
  - {by: mira, cast: clairvoyance, point: [6, 0]}
  - {wait: 10 minutes, expect: {mira: {knows: {orc: seen}}}}
