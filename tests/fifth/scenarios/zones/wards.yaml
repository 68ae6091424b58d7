title: A globe and an antimagic field keep spells off
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [globe-of-invulnerability, antimagic-field, mage-armor], at: [0, 0]}
  mage: {monster: mage, at: [8, 0]}
  bran: {side: party, hp: 30, at: [1, 1]}
order: [mira, mage, bran]
steps:
  - {by: mira, cast: mage-armor, expect: {mira: {ac: 13}}}
  - {turn: mira}
  - {by: mira, cast: globe-of-invulnerability}
  - {turn: mage}
  - {by: mage, cast: fireball, slot: 5, point: [0, 0], expect: {mira: {hp: 100}, bran: {hp: 30}}}
  - {place: bran, at: [3, 0]}
  - {turn: mage}
  - by: mage
    cast: magic-missile
    targets: [bran, mira, mira]
    dice: {mage: {d4: 1}}
    expect: {bran: {hp: 28}}
  - {turn: mira}
  - {by: mira, cast: antimagic-field, expect: {mira: {ac: 10}}}
  - {turn: mage}
  - {by: mage, cast: misty-step, point: [2, 1], expect: {mage: {at: [8, 0]}}}
  - {by: mage, move: [2, 1]}
  - {by: mage, cast: fire-bolt, targets: [bran], refused: not-available}
  - {by: mira, dismiss: concentration, expect: {mira: {ac: 13}}}
