traits:
  - advantage: save turning
