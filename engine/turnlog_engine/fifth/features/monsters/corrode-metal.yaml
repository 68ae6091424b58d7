traits:
  - trigger: {at: attack-over, do: [{corrode: weapon, to: other}]}
gm: eats-ammunition
