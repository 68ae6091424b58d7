title: A shield guardian takes half of its master's wounds, and shields it
combatants:
  guardian: {monster: shield-guardian, side: party}
  ann: {side: party, hp: 100}
  orc: {monster: orc}
order: [guardian, ann, orc]
steps:
  - {by: guardian, use: bound, targets: [ann]}
  - {damage: ann, portions: [11 fire], expect: {ann: {hp: 95}, guardian: {hp: 136}}}
  - turn: orc
  - by: orc
    attack: ann
    dice: {orc: {d20: 6}}
    responses: [{by: guardian, use: shield}]
    outcome: miss
    expect: {ann: {ac: 10}}
  - {turn: guardian, expect: {guardian: {hp: 142}}}
