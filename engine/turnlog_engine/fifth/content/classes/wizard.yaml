hit_die: 6
saves: [int, wis]
proficiencies: [dagger, dart, sling, quarterstaff, light-crossbow]
casting: full
ability: int
