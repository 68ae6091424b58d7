title: What is worn, and what does not add up
combatants:
  oleg:
    classes: {fighter: 1}
    race: halfling
    armor: plate
    items: [boots-of-striding-and-springing, ioun-stone-of-awareness, bracers-of-defense]
    surprised: true
  bran:
    classes: {barbarian: 3, wizard: 5}
    abilities: {str: 22, con: 12}
    spells: [haste]
    weapons: [berserker-axe]
    items: [gauntlets-of-ogre-power, amulet-of-health, potion-of-hill-giant-strength, potion-of-speed]
  elf: {classes: {rogue: 1}, items: [cloak-of-elvenkind], conditions: [invisible]}
  ogre: {monster: ogre}
order: [oleg, bran, elf, ogre]
# 12 + 7 + 7 + 5 × 4, with 4 for Constitution 19 and 1 for the axe at each of 8 levels.
expect: {oleg: {speed: 30, ac: 18}, bran: {max_hp: 86, ac: 14}}
steps:
  - {by: oleg, do: dodge}
  - turn: bran
  - {by: bran, use: potion-of-hill-giant-strength}
  - {by: bran, check: str, dc: 16, dice: {bran: {d20: 10}}, outcome: success}
  - turn: elf
  # The ogre's passive Perception of 8 is 3 against the cloak.
  - {by: elf, do: hide, dice: {elf: {d20: [4, 1]}}, expect: {ogre: {knows: {elf: unknown}}}}
  - turn: bran
  - {by: bran, use: potion-of-speed, expect: {bran: {ac: 16, speed: 60, concentration: null}}}
  - turn: bran
  - {by: bran, cast: haste, expect: {bran: {ac: 16, speed: 60}}}
  - {by: bran, dismiss: haste, expect: {bran: {ac: 16}}}
