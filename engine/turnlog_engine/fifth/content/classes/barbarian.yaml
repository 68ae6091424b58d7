hit_die: 12
saves: [str, con]
proficiencies: [light-armor, medium-armor, shields, simple, martial]
multiclass_proficiencies: [shields, simple, martial]
features:
  1: [rage, {unarmored-defense: con}]
  5: [extra-attack]
  9: [brutal-critical]
