traits:
  - toughness: level
