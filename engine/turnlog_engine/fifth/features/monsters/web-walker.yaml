traits:
  - condition-immunity: web
