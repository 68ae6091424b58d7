title: Sculpt Spells, Potent Cantrip, Empowered Evocation and Overchannel
combatants:
  mira: {classes: {wizard: 14}, abilities: {int: 16}, features: [school-of-evocation], hp: 60, immunities: [necrotic], spells: [burning-hands, poison-spray, magic-missile]}
  a: {hp: 50, side: party}
  b: {hp: 50, side: party}
  c: {hp: 50, side: party}
  x: {hp: 100}
order: [mira, a, b, c, x]
steps:
  - by: mira
    cast: burning-hands
    targets: [a, b, c, x]
    dice: {c: {d20: 2}, x: {d20: 2}, mira: {d6: [1, 1, 1]}}
    expect: {a: {hp: 50}, b: {hp: 50}, c: {hp: 44}, x: {hp: 94}}
  - {turn: mira}
  - by: mira
    cast: burning-hands
    targets: [a, c]
    sparing: [c]
    dice: {a: {d20: 2}, mira: {d6: [1, 1, 1]}}
    expect: {a: {hp: 44}, c: {hp: 44}}
  - {turn: mira}
  - {by: mira, cast: poison-spray, targets: [x], dice: {x: {d20: 20}, mira: {d12: [2, 2, 2]}}, expect: {x: {hp: 91}}}
  - {turn: mira}
  - {by: mira, cast: poison-spray, targets: [x], using: [overchannel], refused: not-available}
  - {by: mira, cast: magic-missile, targets: [x, x, x], using: [overchannel], expect: {x: {hp: 73}, mira: {hp: 60}}}
  - {turn: mira}
  - {by: mira, cast: magic-missile, targets: [x, x, x], using: [overchannel], dice: {mira: {d12: [1, 2]}}, expect: {mira: {hp: 57}}}
  - {turn: mira}
  - {by: mira, cast: magic-missile, slot: 2, targets: [x, x, x, x], using: [overchannel], dice: {mira: {d12: [1, 2, 3, 1, 1, 1]}}, expect: {mira: {hp: 48}}}
