size: huge
type: monstrosity
cr: 11
ac: 17
hp: 168
hit_dice: 16d12 + 64
speed: {walk: 50, climb: 40}
abilities: {str: 23, dex: 16, con: 18, int: 7, wis: 14, cha: 12}
skill_bonuses: {perception: 6, stealth: 7}
immunities: [lightning]
senses: {darkvision: 90}
attacks:
  bite: {bonus: 10, damage: 3d10 + 6 piercing, reach: 10}
  constrict: {bonus: 10, damage: 2d10 + 6 bludgeoning + 2d10 + 6 slashing}
