level: 7
school: evocation
classes: [sorcerer, wizard]
components: VSM
range: 150
duration: 1 minute
concentration: true
area: {sphere: 20, around_corners: true}
do:
  - keeps: {amount: 12 + above}
    zone:
      - trigger: {at: turn-end, do: [{tally: 1}]}
      - parting: [{inside: [{save: dex, damage: (amount)d6 fire, half: true}]}]
  - gm: touching-the-bead
