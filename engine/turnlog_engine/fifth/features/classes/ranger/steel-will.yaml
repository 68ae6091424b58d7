traits:
  - advantage: save frightened
