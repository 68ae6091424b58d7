# Ends the effect that has it once its bearer is out of the zone that the effect came from.
traits:
  - trigger: {at: [moved, changed], whose: {}, if: {in_zone: false}, ends: true}
