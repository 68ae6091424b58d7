title: Relentless Rage gets harder each time
combatants:
  ura: {classes: {barbarian: 11}, hp: 5, max_hp: 100}
order: [ura]
steps:
  - {by: ura, use: rage}
  - {damage: ura, portions: [9 fire], responses: [{by: ura, use: relentless-rage}], dice: {ura: {d20: 6}}, expect: {ura: {hp: 1, status: up}}}
  - {rest: short}
  - {by: ura, use: rage}
  - {damage: ura, portions: [9 fire], responses: [{by: ura, use: relentless-rage}], dice: {ura: {d20: 6}}, expect: {ura: {hp: 1}}}
  - {damage: ura, portions: [9 fire], responses: [{by: ura, use: relentless-rage}], dice: {ura: {d20: 10}}, expect: {ura: {hp: 0, status: dying}}}
