title: The turned run as far as they can, whether or not that is declared
combatants:
  ila: {classes: {cleric: 2}, at: [0, 0]}
  ghoul: {monster: ghoul, at: [2, 0]}
order: [ila, ghoul]
steps:
  - {by: ila, use: turn-undead, dice: {ghoul: {d20: 1}}}
  - {turn: ila, expect: {ghoul: {at: [14, 0]}}}
