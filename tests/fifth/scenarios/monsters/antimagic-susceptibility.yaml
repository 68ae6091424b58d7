title: Dispel Magic may knock out animated armour
combatants:
  priest: {monster: priest, side: party}
  armor: {monster: animated-armor}
order: [priest, armor]
steps:
  - by: priest
    cast: dispel-magic
    targets: [armor]
    dice: {armor: {d20: 11}}
    expect: {armor: {conditions: [unconscious, prone]}}
