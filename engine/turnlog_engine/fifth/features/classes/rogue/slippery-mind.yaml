traits:
  - proficient: wis
