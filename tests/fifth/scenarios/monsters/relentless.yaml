title: A boar shrugs off one slight blow between rests
combatants:
  boar: {monster: boar, hp: 5}
  sow: {monster: boar, hp: 5}
order: [boar, sow]
steps:
  - {damage: sow, portions: [8 fire], expect: {sow: {status: dead}}}
  - {damage: boar, portions: [7 fire], expect: {boar: {hp: 1}}}
  - {damage: boar, portions: [1 fire], expect: {boar: {status: dead}}}
