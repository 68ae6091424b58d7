traits:
  - ignores: off-hand
