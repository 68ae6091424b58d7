title: A flesh golem is healed by lightning, fears fire, and goes berserk
combatants:
  ann: {side: party, hp: 100}
  golem: {monster: flesh-golem, hp: 20, max_hp: 93}
order: [ann, golem]
steps:
  - {damage: golem, portions: [12 lightning], expect: {golem: {hp: 32}}}
  - {damage: golem, portions: [2 fire]}
  - {turn: golem, dice: {golem: {d6: 6}}, expect: {golem: {effects: [berserk, aversion-of-fire]}}}
  - {by: golem, attack: ann, dice: {golem: {d20: [19, 1]}}, outcome: miss}
  - {heal: golem, amount: 99}
  - {turn: golem, expect: {golem: {effects: []}}}
