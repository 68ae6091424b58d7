traits:
  - shares-damage: held
