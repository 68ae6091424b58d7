title: Dark One's Blessing and Own Luck, and Fiendish Resilience
combatants:
  mor: {classes: {warlock: 10}, abilities: {cha: 16}, features: [the-fiend, {fiendish-resilience: fire}], hp: 50}
  rat: {hp: 1, ac: 10}
order: [mor, rat]
steps:
  - {damage: mor, portions: [10 fire], expect: {mor: {hp: 45}}}
  - {rest: short, responses: [{by: mor, use: fiendish-resilience, choice: slashing}]}
  - {damage: mor, portions: [4 fire + 4 slashing], expect: {mor: {hp: 39}}}
  - {damage: mor, portions: [4 slashing], silvered: true, expect: {mor: {hp: 35}}}
  - {by: mor, save: str, dc: 15, responses: [{by: mor, use: dark-ones-own-luck}], dice: {mor: {d20: 5, d10: 10}}, outcome: success}
  - {by: mor, attack: rat, dice: {mor: {d20: 10}}, expect: {mor: {temp_hp: 13}}}
