traits:
  - quality: flyby
