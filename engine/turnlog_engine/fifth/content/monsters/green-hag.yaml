size: medium
type: fey
cr: 3
ac: 17
hp: 82
hit_dice: 11d8 + 33
speed: 30
abilities: {str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14}
skill_bonuses: {arcana: 3, deception: 4, perception: 4, stealth: 3}
senses: {darkvision: 60}
attacks:
  claws: {bonus: 6, damage: 2d8 + 4 slashing}
