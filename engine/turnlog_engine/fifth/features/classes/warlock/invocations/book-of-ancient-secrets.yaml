traits:
  - quality: ritual-caster
