traits:
  - advantage: save
  - attackers: disadvantage
  - trigger:
      at: hitting
      when: melee
      whose: {types: [fiend, undead]}
      other: {is: me}
      do: [{save: con, fail: [{condition: blinded, name: holy-aura}]}]
