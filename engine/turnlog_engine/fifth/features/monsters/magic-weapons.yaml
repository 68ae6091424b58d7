traits:
  - counts-as: magical
