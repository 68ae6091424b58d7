traits:
  - advantage: save magical
