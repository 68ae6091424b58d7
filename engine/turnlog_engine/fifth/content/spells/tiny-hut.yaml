level: 3
school: evocation
classes: [bard, wizard]
components: VSM
ritual: true
time: 1 minute
duration: 8 hours
area: {sphere: 10, width: 0}
do:
  - blocks: [effects, looking-in]
    spares: occupants
    zone:
      - hinders: {bars: [entering, leaving], teleport: not-into}
      - hazard: {at: moved, whose: {is: me}, outside: true, every: true, ends: true}
  - gm: hut-holds-nine
