hit_die: 8
saves: [dex, cha]
proficiencies: [light-armor, simple, hand-crossbow, longsword, rapier, shortsword]
multiclass_proficiencies: [light-armor]
casting: full
ability: cha
features:
  2: [jack-of-all-trades]
