size: large
type: monstrosity
cr: 5
ac: 20
hp: 93
hit_dice: 11d10 + 33
speed: {walk: 10, climb: 10}
abilities: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}
skill_bonuses: {perception: 6, stealth: 5}
senses: {darkvision: 60}
attacks:
  bite: {bonus: 7, damage: 4d8 + 4 piercing}
  tendril: {bonus: 7, reach: 50}
