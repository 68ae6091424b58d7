hit_die: 8
saves: [int, wis]
proficiencies: [light-armor, medium-armor, shields, club, dagger, dart, javelin, mace, quarterstaff, scimitar, sickle, sling, spear, herbalism-kit]
multiclass_proficiencies: [light-armor, medium-armor, shields]
casting: full
ability: wis
