hit_die: 8
saves: [wis, cha]
proficiencies: [light-armor, simple]
multiclass_proficiencies: [light-armor, simple]
casting: pact
ability: cha
