traits:
  - advantage: save
  - attackers: disadvantage
  - trigger:
      at: hit
      when: melee
      other: {types: [fiend, undead]}
      do: [{to: other, save: con, fail: [{condition: blinded, name: holy-aura}]}]
