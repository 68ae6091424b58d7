level: 3
school: conjuration
classes: [druid, sorcerer, wizard]
components: VSM
range: 150
duration: 1 minute
concentration: true
area: {sphere: 40}
do:
  - high: 20
    difficult: true
    obscured: true
    zone:
      - hazard: {at: [entered, turn-start], do: [{save: dex, fail: [{condition: prone}]}]}
      - hazard:
          at: turn-start
          whose: {concentrating: true}
          do: [{save: con, against: concentration, fail: [{end: concentration}]}]
