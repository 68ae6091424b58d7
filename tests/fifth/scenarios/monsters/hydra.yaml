title: A hydra loses a head to 25 damage in a turn, and grows two unless it was burned
combatants:
  ann: {side: party, hp: 100}
  hydra: {monster: hydra}
order: [ann, hydra]
steps:
  - {damage: hydra, portions: [15 slashing, 15 slashing, 30 slashing]}
  - turn: hydra
  - {by: hydra, attack: ann, as: multiattack, dice: {hydra: {d20: 1}}}
  - {by: hydra, attack: ann, as: multiattack, dice: {hydra: {d20: 1}}}
  - {by: hydra, attack: ann, as: multiattack, dice: {hydra: {d20: 1}}}
  - {by: hydra, attack: ann, as: multiattack, dice: {hydra: {d20: 1}}}
  - {by: hydra, attack: ann, as: multiattack, refused: no-action}
  - {turn: ann, expect: {hydra: {hp: 132, uses: {reactive-heads: 5}}}}
  - {damage: hydra, portions: [25 fire]}
  - {turn: ann, expect: {hydra: {hp: 107, uses: {reactive-heads: 4}}}}
