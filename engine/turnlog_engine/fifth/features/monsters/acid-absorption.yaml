traits:
  - absorbs: acid
