actions:
  entropic-ward:
    time: reaction
    trigger: {moment: attacked, other: {is: other}}
    uses: 1
    per: short-rest
    magical: true
    do:
      - adjust: disadvantage
      - until: turn-end
        effect:
          - trigger:
              at: missed
              do:
                - to: attacker
                  until: my-turn-end
                  effect: [{attackers: {get: advantage, against: {is: source}, once: true}}]
          - trigger: {at: attack-over, ends: true}
