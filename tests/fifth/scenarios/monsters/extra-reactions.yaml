title: A hydra has an opportunity attack for each head, and a marilith a reaction each turn
combatants:
  ann: {side: party, hp: 100, weapons: [mace], abilities: {str: 20}}
  bob: {side: party, hp: 100, weapons: [mace], abilities: {str: 20}}
  hydra: {monster: hydra}
  marilith: {monster: marilith}
order: [ann, bob, hydra, marilith]
steps:
  - by: ann
    attack: marilith
    dice: {ann: {d20: 12}}
    responses: [{by: marilith, use: parry}]
    outcome: miss
  - by: ann
    move: 5
    leaving: [hydra, marilith]
    dice: {hydra: {d20: 1}}
    responses: [{by: hydra, attack: ann, with: bite}, {by: marilith, attack: ann, with: longsword, refused: no-reaction}]
  - turn: bob
  - by: bob
    attack: marilith
    dice: {bob: {d20: 12}}
    responses: [{by: marilith, use: parry}]
    outcome: miss
  - by: bob
    move: 5
    leaving: [hydra]
    responses: [{by: hydra, attack: bob, with: bite}]
    dice: {hydra: {d20: 1}}
    expect: {hydra: {uses: {reactive-heads: 3}}}
