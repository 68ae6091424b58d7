traits:
  - resistance: fire
