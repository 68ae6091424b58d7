level: 0
school: evocation
classes: [bard, sorcerer, wizard]
components: VSM
range: 120
duration: 1 minute
concentration: true
point: true
remote: true
do:
  - pieces: 4
    sheds: [0, 10]
    kind: light
    zone:
      - grants:
          actions:
            dancing-lights:
              time: bonus
              range: 120
              point: true
              remote: true
              do: [{move_zone: 60}]
