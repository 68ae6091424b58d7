level: 6
school: transmutation
classes: [sorcerer, wizard]
components: VSM
range: 60
see: true
point: true
do:
  - dispel: 9
    spells: [arcane-hand, forcecage, resilient-sphere, tiny-hut, wall-of-force]
  - save: dex
    if: {is: other}
    damage: (10 + 3 * above)d6 + 40 force
    fail:
      - {if: {hp_at_most: 0}, status: dead, by_damage: true}
      - {if: {status: dead}, name: dust, effect: []}
