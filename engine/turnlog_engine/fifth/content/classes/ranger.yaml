hit_die: 10
saves: [str, dex]
proficiencies: [light-armor, medium-armor, shields, simple, martial]
multiclass_proficiencies: [light-armor, medium-armor, shields, simple, martial]
casting: half
ability: wis
features:
  5: [extra-attack]
