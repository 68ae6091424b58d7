size: large
type: beast
cr: 1
ac: 11
hp: 39
hit_dice: 6d10 + 6
speed: {walk: 20, swim: 40}
abilities: {str: 15, dex: 13, con: 13, int: 2, wis: 10, cha: 3}
senses: {darkvision: 30}
attacks:
  bite: {bonus: 4, damage: 1d10 + 2 piercing + 1d10 poison}
