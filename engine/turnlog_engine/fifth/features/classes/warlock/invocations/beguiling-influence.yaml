traits:
  - proficient: [deception, persuasion]
