size: huge
type: beast
cr: 5
ac: 14
hp: 85
hit_dice: 9d12 + 27
speed: {walk: 30, swim: 50}
abilities: {str: 21, dex: 9, con: 17, int: 2, wis: 10, cha: 7}
skill_bonuses: {stealth: 5}
attacks:
  bite: {bonus: 8, damage: 3d10 + 5 piercing}
  tail: {bonus: 8, damage: 2d8 + 5 bludgeoning, reach: 10}
