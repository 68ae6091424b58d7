traits:
  - condition-immunity: web
gm: web-walker
