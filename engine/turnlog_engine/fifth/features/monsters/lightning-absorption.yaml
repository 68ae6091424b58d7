traits:
  - absorbs: lightning
