title: A shell, a circle, a cage and a hut bar the way
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [antilife-shell, magic-circle, forcecage, tiny-hut], at: [0, 0]}
  mage: {monster: mage, at: [3, 0]}
  zombie: {monster: zombie, at: [0, 4]}
order: [mira, mage, zombie]
steps:
  - {by: mira, cast: antilife-shell}
  - {turn: mage}
  - {by: mage, move: [2, 0], refused: no-movement}
  - {turn: zombie}
  - {by: zombie, move: [0, 2]}
  - {turn: mira}
  - {by: mira, move: [1, 0], expect: {mira: {concentration: null}}}
  - {by: mira, cast: magic-circle, point: [1, -1]}
  - {wait: 1 minute}
  - {turn: zombie}
  - {by: zombie, move: [0, 1]}
  - {by: zombie, move: [0, 0], refused: no-movement}
  - {by: zombie, attack: mira, dice: {zombie: {d20: [19, 2]}}, outcome: miss}
  - {turn: mira}
  - {by: mira, cast: forcecage, point: [5, 0]}
  - {turn: mage}
  - {by: mage, move: [8, 0], refused: no-movement}
  - by: mage
    cast: misty-step
    point: [8, 0]
    dice: {mage: {d20: 2}}
    expect: {mage: {at: [3, 0]}}
  - {turn: mage}
  - by: mage
    cast: misty-step
    point: [8, 0]
    dice: {mage: {d20: 19}}
    expect: {mage: {at: [8, 0]}}
  - {place: mira, at: [8, 5]}
  - {turn: mira}
  - {by: mira, cast: tiny-hut}
  - wait: 1 minute
    expect: {mira: {knows: {mage: seen}}, mage: {knows: {mira: located}}}
  - {turn: mage}
  - {by: mage, move: [8, 3], refused: no-movement}
  - {by: mage, cast: fire-bolt, targets: [mira], refused: total-cover}
  - {turn: mira}
  - {by: mira, move: [8, 8], expect: {mage: {knows: {mira: seen}}}}
