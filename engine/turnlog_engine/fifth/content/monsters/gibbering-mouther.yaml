size: medium
type: aberration
cr: 2
ac: 9
hp: 67
hit_dice: 9d8 + 27
speed: {walk: 10, swim: 10}
abilities: {str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6}
condition_immunities: [prone]
senses: {darkvision: 60}
attacks:
  bites: {bonus: 2, damage: 5d6 piercing}
