hit_die: 10
saves: [wis, cha]
proficiencies: [light-armor, medium-armor, shields, heavy-armor, simple, martial]
multiclass_proficiencies: [light-armor, medium-armor, shields, simple, martial]
casting: half
ability: cha
features:
  2: [divine-smite]
  5: [extra-attack]
