traits:
  - fails: check hearing
