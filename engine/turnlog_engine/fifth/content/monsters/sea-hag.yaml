size: medium
type: fey
cr: 2
ac: 14
hp: 52
hit_dice: 7d8 + 21
speed: {walk: 30, swim: 40}
abilities: {str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}
senses: {darkvision: 60}
attacks:
  claws: {bonus: 5, damage: 2d6 + 3 slashing}
