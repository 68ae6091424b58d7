level: 8
school: enchantment
classes: [druid, wizard]
components: VSM
time: 1 hour
range: 60
duration: 10 days
area: {sphere: 60}
choices: [antipathy, sympathy]
do:
  - spares: friends
    zone:
      - hazard:
          at: [entered, turn-start]
          whose: {lacks_mine: [antipathy-sympathy, antipathy-resisted]}
          do:
            - choice: antipathy
              save: wis
              fail: [{condition: frightened, effect: [while-inside, {driven: away}]}]
              success: [{name: antipathy-resisted, effect: [], lasts: 1 minute}]
            - choice: sympathy
              save: wis
              fail: [{effect: [while-inside, {driven: toward}]}]
              success: [{name: antipathy-resisted, effect: [], lasts: 1 minute}]
  - gm: seen-from-afar
