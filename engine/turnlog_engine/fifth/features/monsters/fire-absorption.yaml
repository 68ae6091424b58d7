traits:
  - absorbs: fire
