size: medium
type: undead
cr: 2
ac: 13
hp: 36
hit_dice: 8d8
speed: 30
abilities: {str: 16, dex: 17, con: 10, int: 11, wis: 10, cha: 8}
resistances: [necrotic]
immunities: [poison]
condition_immunities: [charmed, exhaustion, poisoned]
senses: {darkvision: 60}
attacks:
  bite: {bonus: 3, damage: 2d8 + 3 piercing}
  claws: {bonus: 5, damage: 2d6 + 3 slashing}
