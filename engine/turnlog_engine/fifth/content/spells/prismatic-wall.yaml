level: 9
school: abjuration
classes: [wizard]
components: VS
range: 60
duration: 10 minutes
area: {wall: 90, width: 0}
choices: [straight, dome]
areas: {dome: {ring: 15, width: 0}}
see: true
do:
  - blocks: [effects, sight]
    kind: proof
    spares: friends
    sheds: [100, 100]
    zone:
      - dispelled-by: 10
      - hazard:
          at: [moved, turn-start]
          within: 20
          whose: {lacks: blinded}
          do: [{save: con, fail: [{condition: blinded, lasts: 1 minute}]}]
      - hazard:
          at: entered
          every: true
          do:
            - {save: dex, damage: 10d6 fire, half: true}
            - {save: dex, damage: 10d6 acid, half: true}
            - {save: dex, damage: 10d6 lightning, half: true}
            - {save: dex, damage: 10d6 poison, half: true}
            - {save: dex, damage: 10d6 cold, half: true}
            - save: dex
              fail:
                - condition: restrained
                  until: removed
                  effect:
                    - best-of-five: {ability: con, then: [{condition: petrified, until: removed}]}
            - save: dex
              fail:
                - condition: blinded
                  until: my-turn-start
                  effect: [{parting: [{save: wis, fail: [{banish: away, until: removed}]}]}]
  - gm: prismatic-layers
