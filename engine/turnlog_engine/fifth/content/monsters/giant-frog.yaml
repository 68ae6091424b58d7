size: medium
type: beast
cr: 1/4
ac: 11
hp: 18
hit_dice: 4d8
speed: {walk: 30, swim: 30}
abilities: {str: 12, dex: 13, con: 11, int: 2, wis: 10, cha: 3}
skill_bonuses: {perception: 2, stealth: 3}
senses: {darkvision: 30}
attacks:
  bite: {bonus: 3, damage: 1d6 + 1 piercing}
