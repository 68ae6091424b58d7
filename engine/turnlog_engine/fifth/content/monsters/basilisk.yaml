size: medium
type: monstrosity
cr: 3
ac: 15
hp: 52
hit_dice: 8d8 + 16
speed: 20
abilities: {str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}
senses: {darkvision: 60}
attacks:
  bite: {bonus: 5, damage: 2d6 + 3 piercing + 2d6 poison}
