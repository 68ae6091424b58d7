traits:
  - speed: {gains: {climb: speed}, if: {armor: none, shield: false}}
