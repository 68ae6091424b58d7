size: small
type: fiend
cr: 1/4
ac: 11
hp: 18
hit_dice: 4d6 + 4
speed: 20
abilities: {str: 11, dex: 11, con: 12, int: 5, wis: 8, cha: 3}
resistances: [cold, fire, lightning]
immunities: [poison]
condition_immunities: [poisoned]
senses: {darkvision: 60}
attacks:
  bite: {bonus: 2, damage: 1d6 piercing}
  claws: {bonus: 2, damage: 2d4 slashing}
