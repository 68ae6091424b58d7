traits:
  - bonus-action: hide
