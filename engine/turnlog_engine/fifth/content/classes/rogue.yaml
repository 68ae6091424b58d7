hit_die: 8
saves: [dex, int]
proficiencies: [light-armor, simple, hand-crossbow, longsword, rapier, shortsword, thieves-tools]
multiclass_proficiencies: [light-armor, thieves-tools]
features:
  1: [sneak-attack]
  2: [cunning-action]
  5: [uncanny-dodge]
  7: [evasion]
