title: The invisible are located until they hide, and hiding is judged per observer
combatants:
  yana: {classes: {rogue: 2}, abilities: {dex: 16}, skills: [stealth], hp: 15, weapons: [dagger], conditions: [invisible], at: [2, 2]}
  orc: {monster: orc, at: [6, 2]}
  wolf: {monster: wolf, at: [6, 6]}
order: [yana, orc, wolf]
expect: {orc: {knows: {yana: located}}, wolf: {knows: {yana: located}}}
steps:
  # Stealth 12 beats the orc's passive Perception of 10, and not the wolf's 13.
  - {by: yana, do: hide, as: bonus, dice: {yana: {d20: 7}}, expect: {orc: {knows: {yana: unknown}}, wolf: {knows: {yana: located}}}}
  - {by: yana, move: [5, 2], expect: {orc: {knows: {yana: unknown}}}}
  - by: yana
    attack: orc
    with: dagger
    dice: {yana: {d20: [4, 13], d4: 2}}
    expect: {orc: {hp: 10, knows: {yana: located}}}
