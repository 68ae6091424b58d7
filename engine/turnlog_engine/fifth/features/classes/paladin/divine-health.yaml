traits:
  - condition-immunity: disease
