hit_die: 8
saves: [str, dex]
proficiencies: [simple, shortsword]
multiclass_proficiencies: [simple, shortsword]
features:
  1: [{unarmored-defense: wis}, martial-arts]
  2: [unarmored-movement]
  5: [extra-attack]
  6: [ki-empowered-strikes]
  7: [evasion]
