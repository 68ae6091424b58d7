size: large
type: aberration
cr: 8
ac: 14
hp: 78
hit_dice: 12d10 + 12
speed: {walk: 10, fly: 40}
abilities: {str: 17, dex: 15, con: 12, int: 13, wis: 12, cha: 14}
skill_bonuses: {stealth: 5}
senses: {darkvision: 60}
attacks:
  bite: {bonus: 6, damage: 2d6 + 3 piercing}
  tail: {bonus: 6, damage: 1d8 + 3 slashing, reach: 10}
