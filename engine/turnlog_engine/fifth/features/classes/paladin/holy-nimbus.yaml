actions:
  holy-nimbus:
    uses: 1
    magical: true
    duration: 1 minute
    do:
      - shine: [30, 30]
        effect:
          - trigger: {at: turn-start, whose: {is: enemy, within: 30}, do: [{damage: 10 radiant}]}
          - advantage: {when: save spell, against: {types: [fiend, undead]}}
