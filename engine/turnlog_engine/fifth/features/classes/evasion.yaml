traits:
  - quality: evasion
