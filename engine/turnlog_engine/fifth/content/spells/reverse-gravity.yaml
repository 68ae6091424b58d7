level: 7
school: transmutation
classes: [druid, sorcerer, wizard]
components: VSM
range: 100
duration: 1 minute
concentration: true
area: {sphere: 50}
do:
  - high: 100
    at_once: true
    zone:
      - hazard:
          at: entered
          do:
            - save: dex
              fail: [{effect: [aloft, {bars: {what: move, rule: no-movement}}]}, {lift: 100}]
  - gm: ceilings
