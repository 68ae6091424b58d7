traits:
  - advantage: save concentration
